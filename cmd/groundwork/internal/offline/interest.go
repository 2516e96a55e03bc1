package offline

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation/field"

	"github.com/groundwork-fn/groundwork/apis"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/functions"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/input"
	"github.com/groundwork-fn/groundwork/cmd/groundwork/internal/schema"
	"github.com/groundwork-fn/groundwork/common/compose"
	"github.com/groundwork-fn/groundwork/common/kinds"
	"github.com/groundwork-fn/groundwork/common/simulate"
)

var errNoXRs = fmt.Errorf("holds no %s of %s", strings.Join(apis.Kinds, " or "), apis.APIVersion)

// Scan reads the files of a repository, and notes what it has passed over.
func (s *Setup) Scan(paths ...string) *input.Repository {
	r := input.Scan(interest, paths...)
	for _, note := range r.Notes() {
		s.Note("%s", note)
	}
	return r
}

// ScanQuietly is Scan with no notes.
func ScanQuietly(paths ...string) *input.Repository { return input.Scan(interest, paths...) }

// NoXRs is the error for files in which nothing was found, with what may be why.
func NoXRs(r *input.Repository, paths ...string) error {
	return errors.Join(append(r.Suspects, &input.Error{File: strings.Join(paths, ", "), Cause: errNoXRs})...)
}

func interest(o simulate.Object) input.Interest {
	switch t := o.Type(); {
	case IsXR(o), mistakenType(t) != nil, isSettings(o):
		return input.Vital
	case t == kinds.SecretType, slices.Contains(functions.Reads(), t), o.Key() != "":
		return input.Useful
	}
	return input.None
}

// mistakenType explains an object that was meant to be one of our XRs.
func mistakenType(t compose.Type) *field.Error {
	group, _, _ := strings.Cut(apis.APIVersion, "/")
	kind, isLegacy := strings.CutPrefix(t.Kind, "X")
	switch isOurs := slices.Contains(apis.Kinds, kind); {
	case functions.Pipelines[t] != nil:
	case isOurs && isLegacy:
		return field.Invalid(field.NewPath("kind"), t.Kind, fmt.Sprintf(
			"this is the cluster-scoped kind of Crossplane v1: change kind to %s and apiVersion to %s, set metadata.namespace, "+
				"and move compositionRef and the like under spec.crossplane. An Environment's group is named after its namespace, "+
				"so set spec.parameters.upbound.groupName to keep an existing one. If it is running, use \"groundwork migrate plan\" instead", kind, apis.APIVersion))
	case isOurs && (t.Group() == "" || schema.Nearest(t.Group(), []string{group}) != ""):
		return field.NotSupported(field.NewPath("apiVersion"), t.APIVersion, []string{apis.APIVersion})
	case t.Group() == group:
		return field.NotSupported(field.NewPath("kind"), t.Kind, apis.Kinds)
	}
	return nil
}
