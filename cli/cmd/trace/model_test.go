package main

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// model FOLDER WORDS... saves a static model in which the words of each list, with commas between, mean the same.
func staticModel(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(saveModel(ts.MkAbs(args[0]), args[1:]))
}

func saveModel(folder string, topics []string) error {
	vocab, table := map[string]int{"[UNK]": 0}, make([]byte, len(topics))
	for i, topic := range topics {
		for word := range strings.SplitSeq(topic, ",") {
			row := make([]byte, len(topics))
			row[i] = 1
			vocab[word], table = len(table)/len(topics), append(table, row...)
		}
	}
	header := fmt.Sprintf(`{"embeddings": {"dtype": "I8", "shape": [%d, %d], "data_offsets": [0, %d]}}`, len(vocab), len(topics), len(table))
	words, err := json.Marshal(vocab)
	return errors.Join(err, os.MkdirAll(folder, 0o755),
		os.WriteFile(filepath.Join(folder, "model.safetensors"), append(binary.LittleEndian.AppendUint64(nil, uint64(len(header))), header+string(table)...), 0o644),
		os.WriteFile(filepath.Join(folder, "tokenizer.json"), fmt.Appendf(nil, `{"normalizer": {"type": "BertNormalizer", "lowercase": true},
		"pre_tokenizer": {"type": "BertPreTokenizer"}, "model": {"unk_token": "[UNK]", "max_input_chars_per_word": 100, "vocab": %s}}`, words), 0o644))
}
