"""Embed the JSON list of texts on stdin as the references do: reference.py onnx FILE, or static FOLDER."""

import json
import sys
import time
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from model2vec import StaticModel
from tokenizers import Tokenizer

ONNX_MODEL = "Xenova/all-MiniLM-L6-v2"
LONGEST = 256


def run_onnx(texts: list[str], weights: str, batch: int) -> tuple[list[list[float]], float]:
    """Return the mean-pooled vectors and the processor time, on one thread, with texts of like length batched."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    session = onnxruntime.InferenceSession(hf_hub_download(ONNX_MODEL, weights), options, providers=["CPUExecutionProvider"])
    tokenizer = load_tokenizer()
    start = time.process_time()
    ids = [tokenizer.encode(text).ids for text in texts]
    order = sorted(range(len(texts)), key=lambda i: len(ids[i]))
    vectors = {}
    for at in range(0, len(order), batch):
        some = order[at : at + batch]
        tokens = np.zeros((len(some), len(ids[some[-1]])), np.int64)
        mask = np.zeros_like(tokens)
        for row, i in enumerate(some):
            tokens[row, : len(ids[i])], mask[row, : len(ids[i])] = ids[i], 1
        states = session.run(None, {"input_ids": tokens, "attention_mask": mask, "token_type_ids": np.zeros_like(tokens)})[0]
        for row, i in enumerate(some):
            vectors[i] = states[row, : len(ids[i])].mean(axis=0)
    seconds = time.process_time() - start
    return [vectors[i].tolist() for i in range(len(texts))], seconds


def load_tokenizer() -> Tokenizer:
    tokenizer = Tokenizer.from_file(hf_hub_download(ONNX_MODEL, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(LONGEST)
    return tokenizer


def run_static(texts: list[str], folder: Path) -> list[list[float]]:
    """Have model2vec save a model of random half-precision rows, shared and weighted, and run it."""
    tokenizer, random = load_tokenizer(), np.random.default_rng(1)
    tokenizer.no_truncation()
    size = tokenizer.get_vocab_size()
    table = random.normal(size=(2000, 50)).astype(np.float16)
    StaticModel(table, tokenizer, weights=random.random(size), token_mapping=random.integers(2000, size=size)).save_pretrained(folder)
    return StaticModel.from_pretrained(folder).encode(texts).astype(float).tolist()


def main() -> None:
    texts = json.load(sys.stdin)
    if sys.argv[1] == "static":
        json.dump({"vectors": run_static(texts, Path(sys.argv[2]))}, sys.stdout)
    else:
        vectors, seconds = run_onnx(texts, sys.argv[2], batch=8)
        json.dump({"vectors": vectors, "seconds": seconds}, sys.stdout)


if __name__ == "__main__":
    main()
