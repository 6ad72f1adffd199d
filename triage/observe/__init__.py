"""What a paste and its chat show: signature hits, symptoms, facts and the first error. No ranking."""
