package training

import (
	"bytes"
	"encoding/gob"
	"os"

	"tichu-bowl/internal/tichu/bot/policy"
)

// Save writes a checkpoint, whole or not at all.
func (t *Trainer) Save(path string) error {
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(t.checkpoint); err != nil {
		return err
	}
	if err := os.WriteFile(path+".new", data.Bytes(), 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

// Resume goes on from a checkpoint.
func Resume(path string, settings Settings) (*Trainer, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var c checkpoint
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&c); err != nil {
		return nil, err
	}
	if c.Stamp != policy.Stamp() {
		return nil, policy.ErrOtherFeatures
	}
	return resume(c, settings), nil
}
