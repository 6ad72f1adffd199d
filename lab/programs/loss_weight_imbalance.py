"""A VAE sums its KL term but averages its reconstruction, so the code collapses.

Fix: reduce both alike, and weight the KL down.
"""

import torch

from lab.failures import ends
from lab.training import batches, digits, mlp

FAILS = ends("recon_loss", above=0.06)
FACTS = {
    "task": "generative",
    "custom-loss": "yes",
    "loss-math": "log",
    "loss-trend": "flat",
    "predictions": "constant",
    "train-set-score": "bad",
}


def main(fixed: bool) -> None:
    train, _ = digits()
    encoder, decoder = mlp(64, 64, 16), mlp(8, 64, 64)
    optimizer = torch.optim.Adam([*encoder.parameters(), *decoder.parameters()], lr=3e-3)
    for epoch in range(1, 21):
        rows = []
        for x, _ in batches(train):
            mean, log_variance = encoder(x).chunk(2, 1)
            recon = (decoder(mean + torch.randn_like(mean) * (log_variance / 2).exp()) - x).square().mean()
            kl = (mean.square() + log_variance.exp() - log_variance - 1).sum() / 2
            loss = recon + (0.1 * kl / x.numel() if fixed else kl)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
            rows.append(torch.stack([loss, recon, kl / len(x)]).detach())
        total, recon, kl = torch.stack(rows).mean(0)
        print(f"Epoch {epoch}/20 - loss: {total:.4f} - recon_loss: {recon:.4f} - kl_loss: {kl:.4f}")
