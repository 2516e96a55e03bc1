// Package sbom lists the modules that are linked into a Go program, as a CycloneDX document.
package sbom

import (
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"runtime/debug"
	"strings"

	cdx "github.com/CycloneDX/cyclonedx-go"
	"golang.org/x/mod/modfile"
)

// Suffix follows a file's name in the name of its SBOM.
const Suffix = ".cdx.json"

// Describe returns the SBOM of a program that ships as name. It has no timestamp, so one program gives one document.
func Describe(name, version string, program []byte) ([]byte, error) {
	info, err := buildinfo.Read(bytes.NewReader(program))
	if err != nil {
		return nil, err
	}
	application := cdx.Component{
		BOMRef: name, Type: cdx.ComponentTypeApplication, Name: name, Version: version, PackageURL: packageURL(info.Main.Path, version),
		Hashes: &[]cdx.Hash{{Algorithm: cdx.HashAlgoSHA256, Value: fmt.Sprintf("%x", sha256.Sum256(program))}},
	}
	components := libraries(info, version)
	var refs []string
	for _, component := range components {
		refs = append(refs, component.BOMRef)
	}

	bom := cdx.NewBOM()
	bom.Metadata = &cdx.Metadata{Component: &application}
	bom.Components = &components
	bom.Dependencies = &[]cdx.Dependency{{Ref: application.BOMRef, Dependencies: &refs}}
	var document bytes.Buffer
	err = cdx.NewBOMEncoder(&document, cdx.BOMFileFormatJSON).SetPretty(true).EncodeVersion(bom, cdx.SpecVersion1_6)
	return document.Bytes(), err
}

func libraries(info *debug.BuildInfo, version string) []cdx.Component {
	// The toolchain's version can be followed by its experiments.
	goVersion, _, _ := strings.Cut(strings.TrimPrefix(info.GoVersion, "go"), " ")
	components := []cdx.Component{library("stdlib", goVersion)}
	for _, module := range info.Deps {
		switch replacement := module.Replace; {
		case module.Version == "(devel)", replacement != nil && modfile.IsDirectoryPath(replacement.Path):
			// It is in this repository, and released with the program.
			components = append(components, library(module.Path, version))
		case replacement != nil:
			components = append(components, library(replacement.Path, replacement.Version))
		default:
			components = append(components, library(module.Path, module.Version))
		}
	}
	return components
}

func library(path, version string) cdx.Component {
	url := packageURL(path, version)
	return cdx.Component{BOMRef: url, Type: cdx.ComponentTypeLibrary, Name: path, Version: version, PackageURL: url}
}

func packageURL(path, version string) string {
	return "pkg:golang/" + path + "@" + strings.ReplaceAll(version, "+", "%2B")
}
