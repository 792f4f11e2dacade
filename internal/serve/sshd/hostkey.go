package sshd

import (
	"crypto/ed25519"
	"encoding/pem"

	"tichu-bowl/internal/message"
	"tichu-bowl/internal/store"

	"golang.org/x/crypto/ssh"
)

const hostKeyFile = "host_key"

// HostKey returns the key by which guests know this machine, which is made once.
func HostKey(folder store.Folder) (ssh.Signer, error) {
	var written []byte
	err := folder.Change(hostKeyFile, func(old []byte) ([]byte, error) {
		if len(old) > 0 {
			written = old
			return nil, nil
		}
		_, key, _ := ed25519.GenerateKey(nil) // The system's source does not fail.
		block, err := ssh.MarshalPrivateKey(key, "tichu-bowl")
		if err == nil {
			written = pem.EncodeToMemory(block)
		}
		return written, err
	})
	if err != nil {
		return nil, store.In(folder.Path(hostKeyFile), err)
	}
	signer, err := ssh.ParsePrivateKey(written)
	if err != nil {
		return nil, store.In(folder.Path(hostKeyFile), message.Err("file.damaged"))
	}
	return signer, nil
}
