//go:build e2e

package acceptance

import (
	"os"
	"runtime"
	"strings"
	"testing"

	cdx "github.com/CycloneDX/cyclonedx-go"
	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/tools/internal/sbom"
)

func TestRelease(t *testing.T) {
	remote := newFolder(t)
	remote.must("git init --bare --initial-branch main")
	checkout := newCheckout(t)
	checkout.must("git remote add origin " + remote.Dir + " && git push origin main")

	checkout.must(documented(t, "Release"))
	require.Equal(t, []string{
		"apis/v0.1.0", "cmd/groundwork/v0.1.0", "common/v0.1.0", "functions/environments/v0.1.0",
		"functions/sharedawssecret/v0.1.0", "functions/upboundreposet/v0.1.0", "v0.1.0",
	}, strings.Fields(remote.must("git tag")))
	require.Equal(t, remote.must("git rev-parse main"), checkout.must("git rev-parse HEAD"), "no branch moves")
	require.Empty(t, checkout.must("git status --porcelain; git worktree list | tail -n +2"))

	_, err := checkout.try("make release VERSION=" + version)
	require.ErrorContains(t, err, "cannot release v0.1.0 again")

	// Each way to get the command line must give one that works far from the checkout.
	works := func(t *testing.T, user folder, program string) {
		t.Helper()
		require.Contains(t, user.must(program+" version"), version)
		user.must("cp " + checkout.path("examples/environment/full.yaml") + " .")
		require.Contains(t, user.must(program+" render -o yaml full.yaml"), "kind: ControlPlane")
	}

	t.Run("make install", func(t *testing.T) {
		user := newFolder(t)
		user.must("GOBIN=$PWD make -C " + checkout.Dir + " install VERSION=" + version)
		works(t, user, "./groundwork")
	})

	t.Run("go install", func(t *testing.T) {
		user := newFolder(t)
		// A module cache of its own keeps this made-up release out of the user's.
		user.Env = append(user.Env,
			"GOPROXY="+user.must(`echo "file://$(go env GOMODCACHE)/cache/download,$(go env GOPROXY)"`),
			"GOMODCACHE="+user.path("modules"), "GOFLAGS=-modcacherw -trimpath", "GOBIN="+user.Dir,
			"GOPRIVATE=github.com/groundwork-fn", "GOSUMDB=off", "GIT_CONFIG_COUNT=1",
			"GIT_CONFIG_KEY_0=url.file://"+remote.Dir+".insteadOf", "GIT_CONFIG_VALUE_0=https://github.com/groundwork-fn/groundwork")
		user.must(documented(t, "Install the command line"))
		works(t, user, "./groundwork")
	})

	t.Run("the release workflow's files, from the tag", func(t *testing.T) {
		runner := newFolder(t)
		runner.must("git clone --branch " + version + " " + remote.Dir + " .")
		runner.must("make release-files VERSION=" + version + " ARCHES=amd64 PLATFORMS=" + runtime.GOOS + "/" + runtime.GOARCH)

		program := "groundwork-" + runtime.GOOS + "-" + runtime.GOARCH
		programs, checked := []string{program}, []string{"configuration-groundwork.xpkg: OK"}
		for _, function := range functions {
			programs = append(programs, "function-"+function+"-amd64.xpkg")
		}
		for _, file := range programs {
			checked = append(checked, file+": OK", file+sbom.Suffix+": OK")
			require.Subset(t, librariesIn(t, runner.path("dist/"+file+sbom.Suffix)), []string{
				"stdlib " + strings.TrimPrefix(runner.must("go env GOVERSION"), "go"),
				"github.com/groundwork-fn/groundwork/apis " + version,
				"github.com/groundwork-fn/groundwork/common " + version,
			}, file)
		}
		require.ElementsMatch(t, checked, strings.Split(runner.must("cd dist && sha256sum --check checksums.txt"), "\n"))
		works(t, newFolder(t), runner.path("dist/"+program))
	})
}

func librariesIn(t *testing.T, file string) (libraries []string) {
	t.Helper()
	document, err := os.Open(file)
	require.NoError(t, err)
	defer document.Close()
	var bom cdx.BOM
	require.NoError(t, cdx.NewBOMDecoder(document, cdx.BOMFileFormatJSON).Decode(&bom))
	for _, component := range *bom.Components {
		libraries = append(libraries, component.Name+" "+component.Version)
	}
	return libraries
}
