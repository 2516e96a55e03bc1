//go:build e2e

package controlplane

import (
	"archive/tar"
	"context"
	"fmt"
	"io"
	"os"
	"path"
	"runtime"
	"syscall"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

// Unpack pulls an image for this machine, and writes its entrypoint to file.
func Unpack(ctx context.Context, reference, file string) error {
	ref, err := name.ParseReference(reference)
	if err != nil {
		return err
	}
	image, err := remote.Image(ref, remote.WithContext(ctx), remote.WithPlatform(v1.Platform{OS: "linux", Architecture: runtime.GOARCH}))
	if err != nil {
		return err
	}
	config, err := image.ConfigFile()
	if err != nil {
		return err
	}
	if len(config.Config.Entrypoint) != 1 {
		return fmt.Errorf("the entrypoint is %q, not one program", config.Config.Entrypoint)
	}

	files := mutate.Extract(image)
	defer files.Close()
	archive := tar.NewReader(files)
	for {
		header, err := archive.Next()
		if err != nil {
			return fmt.Errorf("cannot find the entrypoint: %w", err)
		}
		if path.Join("/", header.Name) != config.Config.Entrypoint[0] {
			continue
		}
		program, err := io.ReadAll(archive)
		if err != nil {
			return err
		}
		// A child forked while the file is open would make it "busy" for exec.
		syscall.ForkLock.RLock()
		defer syscall.ForkLock.RUnlock()
		return os.WriteFile(file, program, header.FileInfo().Mode()|0o200)
	}
}
