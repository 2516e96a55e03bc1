package world

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	secretName = regexp.MustCompile(`^[A-Za-z0-9/_+=.@-]{1,512}$`)
	arnSuffix  = regexp.MustCompile(`-[A-Za-z0-9]{6}$`)
)

var secret = behaviour{
	group: "secretsmanager.aws.m.upbound.io", aws: true, tagged: true, byID: true,
	find: findSecret, build: buildSecret, admit: admitSecret,
	mutable:  []string{"kmsKeyId", "description", "tags"},
	fixed:    []string{"name", "region"},
	lateInit: []string{"kmsKeyId", "description", "tags", "name"},
}

// findSecret takes a full ARN, an ARN without its last six characters, or a name.
func findSecret(w *World, r request) (Identity, error) {
	a := parseARN(r.externalName)
	switch {
	case r.externalName == "":
		return Identity{}, nil
	case a == arn{}:
		return r.identity(r.state("region") + "/" + r.externalName), nil
	case a.account != r.scope && !w.assume:
		return Identity{}, fmt.Errorf("AccessDeniedException: %s is not in account %s", r.externalName, r.scope)
	}
	name := a.region + "/" + strings.TrimPrefix(a.resource, "secret:")
	full, partial := Identity{Secret, a.account, arnSuffix.ReplaceAllString(name, "")}, Identity{Secret, a.account, name}
	switch s := w.things[full]; {
	case s != nil && s.ExternalName == r.externalName:
		return full, nil
	case w.things[partial] != nil, name == a.region+"/"+r.text("name"):
		return partial, nil
	case s != nil: // It has the name of the one that was asked for, and another ARN.
		return Identity{}, nil
	}
	return full, nil
}

func buildSecret(r request, id ids) *stored {
	name, a := r.text("name"), parseARN(id.given)
	if a == (arn{}) {
		a = arn{partitionOf(r.text("region")), "secretsmanager", r.text("region"), r.scope, "secret:" + name}
	} else if inARN := strings.TrimPrefix(a.resource, "secret:"); inARN != name {
		name = arnSuffix.ReplaceAllString(inARN, "")
	}
	if a.resource == "secret:"+name {
		a.resource += "-" + id.random("arn", alphanumeric, 6)
	}
	fields := r.fields(map[string]any{"id": a.String(), "arn": a.String()})
	fields["name"], fields["region"] = name, a.region
	return newThing(Identity{Secret, a.account, a.region + "/" + name}, a.String(), fields)
}

func admitSecret(w *World, s *stored, isNew bool) error {
	switch {
	case !isNew:
	case !secretName.MatchString(s.Text("name")):
		return fmt.Errorf("ValidationException: %q is not a valid name for a secret", s.Text("name"))
	case w.things[s.Identity] != nil:
		return fmt.Errorf("ResourceExistsException: the secret %s already exists", s.Text("name"))
	case w.deleted[s.Identity]:
		return fmt.Errorf("InvalidRequestException: a secret with the name %s is already scheduled for deletion", s.Text("name"))
	}
	return checkTags(s)
}
