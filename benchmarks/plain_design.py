"""The plain design that triage is measured against: a multilingual transformer and a FAISS index of the cases.

python benchmarks/plain_design.py MODEL INDEX --build < texts.json
python benchmarks/plain_design.py MODEL INDEX [--warm 30] < paste.txt
"""

import argparse
import json
import sys
import timeit
from statistics import median

import faiss
import torch
from sentence_transformers import SentenceTransformer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model")
    parser.add_argument("index")
    parser.add_argument("--build", action="store_true", help="fetch the model and index a JSON list of texts")
    parser.add_argument("--warm", type=int, metavar="N", help="print the median seconds of N further queries")
    options = parser.parse_args()
    text = sys.stdin.buffer.read().decode()
    # Only the build may ask the hub, so that no timed run waits for a network.
    model = SentenceTransformer(options.model, device="cpu", local_files_only=not options.build).to(torch.float32)
    if options.build:
        vectors = model.encode(json.loads(text), normalize_embeddings=True)
        index = faiss.IndexFlatIP(vectors.shape[1])
        index.add(vectors)
        faiss.write_index(index, options.index)
        return
    index = faiss.read_index(options.index)

    def query() -> list[int]:
        return index.search(model.encode([text], normalize_embeddings=True), 5)[1][0].tolist()

    nearest = query()
    print(median(timeit.repeat(query, number=1, repeat=options.warm)) if options.warm else nearest)


if __name__ == "__main__":
    main()
