// Command ship builds and pushes the Crossplane packages, writes SBOMs, and tags releases. The Makefile runs it.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
	"golang.org/x/mod/semver"

	"github.com/groundwork-fn/groundwork/tools/internal/release"
	"github.com/groundwork-fn/groundwork/tools/internal/sbom"
	"github.com/groundwork-fn/groundwork/tools/internal/xpkg"
)

// unreleased is the Makefile's default VERSION.
const unreleased = "v0.0.0-dev"

type cli struct {
	Root    string `help:"The repository's root." required:"" type:"existingdir"`
	Version string `help:"The version to ship."   required:""`

	Build buildCmd `cmd:"" help:"Build the packages."`
	Push  pushCmd  `cmd:"" help:"Build the packages and push them."`
	SBOM  sbomCmd  `cmd:"" help:"Write an SBOM beside each program or function package." name:"sbom"`
	Tag   tagCmd   `cmd:"" help:"Tag a release of every module."`
}

func (c *cli) check(command string) error {
	// Crossplane skips a tag such as v1.2, and an OCI tag can hold no "+".
	if c.Version == "" || semver.Canonical(c.Version) != c.Version {
		return fmt.Errorf("VERSION %q is not a full version such as v1.2.3 or v1.2.3-rc.1", c.Version)
	}
	if (command == "push" || command == "tag") && c.Version == unreleased {
		return errors.New("set VERSION, for example VERSION=v0.1.0")
	}
	return nil
}

type buildCmd struct {
	Crossplane string   `help:"The Crossplane CLI."                         required:""`
	Registry   string   `help:"The host and path to publish under."         required:""`
	Dist       string   `help:"The folder to write packages to."            required:""`
	Function   []string `help:"Every function's name."                      required:""`
	Arch       []string `help:"The architectures to build for."             required:""`
	Only       []string `help:"Only these functions, and no Configuration."`
	Ldflags    string   `help:"Flags for the Go linker."`
}

func (b *buildCmd) Run(ctx context.Context, c *cli) error {
	_, err := b.build(ctx, c)
	return err
}

func (b *buildCmd) build(ctx context.Context, c *cli) ([]xpkg.Package, error) {
	registry, err := xpkg.ParseRegistry(b.Registry, b.Function)
	if err != nil {
		return nil, err
	}
	builder := xpkg.Builder{
		CLI: b.Crossplane, Root: c.Root, Dist: b.Dist, Registry: registry, Version: c.Version,
		Functions: b.Function, Arches: b.Arch, Ldflags: b.Ldflags,
	}
	packages, err := builder.Build(ctx, b.Only)
	if err != nil {
		return nil, err
	}
	for _, p := range packages {
		for _, file := range p.Files {
			fmt.Println("wrote", file)
		}
	}
	return packages, nil
}

type pushCmd struct {
	buildCmd

	Digests string `help:"A file to list the pushed digests in, in the format of sha256sum."`
}

func (p *pushCmd) Run(ctx context.Context, c *cli) error {
	packages, err := p.build(ctx, c)
	if err != nil {
		return err
	}
	var digests []byte
	for _, pkg := range packages {
		pushed, err := pkg.Push(ctx, p.Crossplane)
		if err != nil {
			return err
		}
		fmt.Printf("pushed %s@%s\n", pkg.Reference, pushed.DigestStr())
		digests = fmt.Appendf(digests, "%s  %s\n", strings.TrimPrefix(pushed.DigestStr(), "sha256:"), pushed.Context())
	}
	if p.Digests == "" {
		return nil
	}
	return os.WriteFile(p.Digests, digests, 0o600)
}

type sbomCmd struct {
	Files []string `arg:"" help:"Go programs, and function packages." type:"existingfile"`
}

func (s *sbomCmd) Run(c *cli) error {
	for _, file := range s.Files {
		read := os.ReadFile
		if filepath.Ext(file) == ".xpkg" {
			read = xpkg.Program
		}
		program, err := read(file)
		if err != nil {
			return fmt.Errorf("cannot read the program in %s: %w", file, err)
		}
		document, err := sbom.Describe(filepath.Base(file), c.Version, program)
		if err != nil {
			return fmt.Errorf("cannot describe %s: %w", file, err)
		}
		if err := os.WriteFile(file+sbom.Suffix, document, 0o600); err != nil {
			return err
		}
		fmt.Println("wrote", file+sbom.Suffix)
	}
	return nil
}

type tagCmd struct{}

func (tagCmd) Run(ctx context.Context, c *cli) error {
	tags, err := release.Tag(ctx, c.Root, c.Version)
	if err != nil {
		return err
	}
	for _, tag := range tags {
		fmt.Println("tagged", tag)
	}
	// GitHub starts no workflow for a push of more than three tags.
	fmt.Printf("\nPublish it in two pushes:\n  git push origin 'refs/tags/*/%[1]s'\n  git push origin %[1]s\n", c.Version)
	return nil
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	var c cli
	k := kong.Parse(&c, kong.BindTo(ctx, (*context.Context)(nil)))
	k.FatalIfErrorf(c.check(k.Command()))
	k.FatalIfErrorf(k.Run())
}
