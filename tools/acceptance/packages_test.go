//go:build e2e

package acceptance

import (
	"archive/tar"
	"bytes"
	"debug/elf"
	"errors"
	"io"
	"log"
	"maps"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"
)

func TestPush(t *testing.T) {
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	prefix := server.Listener.Addr().String() + "/acme"
	pull := func(repository string) *remote.Descriptor {
		ref, err := name.ParseReference(prefix + "/" + repository + ":" + version)
		require.NoError(t, err)
		descriptor, err := remote.Get(ref)
		require.NoError(t, err)
		return descriptor
	}

	first := newCheckout(t)
	_, err := first.try("make push REGISTRY=" + prefix)
	require.ErrorContains(t, err, "set VERSION")
	first.must("export DIGESTS=digests.txt; " + strings.ReplaceAll(documented(t, "Push"), "ghcr.io/acme", prefix))

	t.Run("the digests to attest are those in the registry", func(t *testing.T) {
		var want []string
		for _, repository := range []string{"function-environments", "function-sharedawssecret", "function-upboundreposet", "configuration-groundwork"} {
			want = append(want, pull(repository).Digest.Hex+"  "+prefix+"/"+repository)
		}
		require.Equal(t, want, strings.Split(first.must("cat digests.txt"), "\n"))
	})

	t.Run("each function is a small static program for two platforms", func(t *testing.T) {
		for _, function := range functions {
			index, err := pull("function-" + function).ImageIndex()
			require.NoError(t, err)
			manifest, err := index.IndexManifest()
			require.NoError(t, err)

			machines := map[string]elf.Machine{}
			for _, entry := range manifest.Manifests {
				image, err := index.Image(entry.Digest)
				require.NoError(t, err)
				machines[entry.Platform.String()] = checkFunction(t, function, image)

				file, err := os.Stat(first.path("dist/function-" + function + "-" + entry.Platform.Architecture + ".xpkg"))
				require.NoError(t, err)
				t.Logf("%s: %.1f MiB", file.Name(), float64(file.Size())/(1<<20))
				require.Less(t, file.Size(), int64(15<<20))
			}
			require.Equal(t, map[string]elf.Machine{"linux/amd64": elf.EM_X86_64, "linux/arm64": elf.EM_AARCH64}, machines)
		}
	})

	t.Run("the Configuration follows the registry", func(t *testing.T) {
		image, err := pull("configuration-groundwork").Image()
		require.NoError(t, err)
		require.ElementsMatch(t, []string{
			"Configuration configuration-groundwork",
			"Provider xpkg.upbound.io/upbound/provider-kubernetes >=v1.0.0, <v2.0.0",
			"Provider xpkg.upbound.io/upbound/provider-upbound >=v1.0.0, <v2.0.0",
			"Provider xpkg.upbound.io/upbound/provider-aws-iam >=v2.0.0, <v3.0.0",
			"Provider xpkg.upbound.io/upbound/provider-aws-secretsmanager >=v2.0.0, <v3.0.0",
			"Function " + prefix + "/function-environments v0.1.0",
			"Function " + prefix + "/function-sharedawssecret v0.1.0",
			"Function " + prefix + "/function-upboundreposet v0.1.0",
			"ManagedResourceActivationPolicy groundwork",
			"CompositeResourceDefinition argoclusters.sa.upbound.io",
			"CompositeResourceDefinition environments.sa.upbound.io",
			"CompositeResourceDefinition sharedawssecrets.sa.upbound.io",
			"CompositeResourceDefinition upboundreposets.sa.upbound.io",
			"Composition argoclusters acme-function-environments",
			"Composition environments acme-function-environments",
			"Composition sharedawssecret acme-function-sharedawssecret",
			"Composition upboundreposet acme-function-upboundreposet",
		}, outline(t, files(t, image)["package.yaml"]))
	})

	t.Run("parallel builds in another folder give the same bytes", func(t *testing.T) {
		second := newCheckout(t)
		build := "make xpkg REGISTRY=" + prefix + " VERSION=" + version
		require.Equal(t, "function-upboundreposet-amd64.xpkg",
			second.must(build+" FUNCTION=upboundreposet ARCHES=amd64 >&2; ls -A dist"))
		second.must(build + " FUNCTION=environments & one=$!; " + build + "; wait $one")

		const digests = "cd dist && sha256sum $(ls -A)"
		require.Equal(t, first.must(digests), second.must(digests))
	})
}

func TestBadSettingsAreRefused(t *testing.T) {
	f := newCheckout(t)
	for script, want := range map[string]string{
		"make xpkg FUNCTION=environment":           `FUNCTION "environment" is not one of`,
		"make xpkg VERSION=v1.2":                   "not a full version",
		"make xpkg REGISTRY=acme":                  "not a host and path",
		"make release":                             "set VERSION",
		"make release VERSION=v2.0.0":              "end in /v2",
		"make release VERSION=0.1.0":               "not a full version",
		"touch a; make release VERSION=" + version: "uncommitted changes",
	} {
		_, err := f.try(script)
		require.ErrorContains(t, err, want, script)
	}
	require.Empty(t, f.must("git tag"))
}

// checkFunction checks a function's image, and returns the machine that its program is for.
func checkFunction(t *testing.T, function string, image v1.Image) elf.Machine {
	t.Helper()
	config, err := image.ConfigFile()
	require.NoError(t, err)
	require.Equal(t, "65532:65532", config.Config.User)
	require.Equal(t, []string{"/function"}, config.Config.Entrypoint)

	content := files(t, image)
	require.Equal(t, []string{"function", "package.yaml"}, slices.Sorted(maps.Keys(content)))
	require.Equal(t, []string{"Function function-" + function}, outline(t, content["package.yaml"]))

	program, err := elf.NewFile(bytes.NewReader(content["function"]))
	require.NoError(t, err)
	require.Nil(t, program.Section(".interp"), "the image has no dynamic linker")
	return program.Machine
}

func files(t *testing.T, image v1.Image) map[string][]byte {
	t.Helper()
	content := map[string][]byte{}
	archive := tar.NewReader(mutate.Extract(image))
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return content
		}
		require.NoError(t, err)
		content[header.Name], err = io.ReadAll(archive)
		require.NoError(t, err)
	}
}

// outline gives a line for each object of a package, with any functionRefs, and for each dependency.
func outline(t *testing.T, stream []byte) []string {
	t.Helper()
	var lines []string
	for document := range strings.SplitSeq(string(stream), "\n---\n") {
		var object struct {
			Kind     string
			Metadata struct{ Name string }
			Spec     struct {
				DependsOn []struct{ Kind, Package, Version string }
				Pipeline  []struct{ FunctionRef struct{ Name string } }
			}
		}
		require.NoError(t, yaml.Unmarshal([]byte(document), &object))
		if object.Kind == "" {
			continue
		}
		words := []string{object.Kind, object.Metadata.Name}
		for _, step := range object.Spec.Pipeline {
			words = append(words, step.FunctionRef.Name)
		}
		lines = append(lines, strings.Join(words, " "))
		for _, dependency := range object.Spec.DependsOn {
			lines = append(lines, dependency.Kind+" "+dependency.Package+" "+dependency.Version)
		}
	}
	return lines
}
