//go:build e2e

package provider

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"slices"

	kerrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/cache"
)

const (
	managed      = "finalizer.managedresource.crossplane.io"
	externalName = "crossplane.io/external-name"

	// TeamID is the ID that every new Team gets.
	TeamID = "0a1b2c3d-0000-4000-8000-00000000beef"
	// Password is the secret part of every AccessKey and Token.
	Password = "stand-in-connection-password"
)

func (p *Provider) reconcileManaged(ctx context.Context, r *resource) error {
	if err := r.addFinalizer(ctx, managed); err != nil {
		return err
	}
	if _, held := p.held.Load(cache.NewObjectName(r.GetNamespace(), r.GetAnnotations()[KeyAnnotation])); held {
		return errors.New("held")
	}
	if r.GetDeletionTimestamp() != nil {
		if !slices.Contains(r.GetFinalizers(), managed) {
			return nil
		}
		if err := p.remove(ctx, r); err != nil {
			return r.fail(ctx, err)
		}
		return r.removeFinalizer(ctx, managed)
	}

	provide := p.provide
	if r.kind.Name == "Object" {
		provide = p.provideObject
	}
	atProvider, err := provide(ctx, r)
	if err != nil {
		return r.fail(ctx, err)
	}
	changed := atProvider != nil && r.set(atProvider, "status", "atProvider")
	changed = r.setCondition("Synced", "True", "ReconcileSuccess", "") || changed
	changed = r.setCondition("Ready", "True", "Available", "") || changed
	if changed {
		return r.updateStatus(ctx)
	}
	return nil
}

// fail leaves Ready and the rest of the status as they were, as the real providers do.
func (r *resource) fail(ctx context.Context, cause error) error {
	if !kerrors.IsConflict(cause) && r.setCondition("Synced", "False", "ReconcileError", cause.Error()) {
		return errors.Join(cause, r.updateStatus(ctx))
	}
	return cause
}

func (p *Provider) provide(ctx context.Context, r *resource) (map[string]any, error) {
	if _, err := p.connect(r); err != nil {
		return nil, err
	}
	changed := false
	if r.GetAnnotations()[externalName] == "" {
		name := r.GetName()
		if r.kind.Name == "Team" {
			name = TeamID
		}
		changed = r.set(name, "metadata", "annotations", externalName)
	}
	// Real providers write what a selector resolved to into the spec.
	for _, field := range []string{"role", "user", "policyArn"} {
		_, selects, _ := unstructured.NestedMap(r.Object, "spec", "forProvider", field+"Selector")
		if selects && text(r.Object, "spec.forProvider."+field) == "" {
			changed = r.set("resolved-"+field, "spec", "forProvider", field) || changed
		}
	}
	if changed {
		if err := r.update(ctx); err != nil {
			return nil, err
		}
	}
	if err := p.writeConnectionSecret(ctx, r); err != nil {
		return nil, err
	}
	p.Journal.create(r, string(r.GetUID()))
	if r.kind.Name == "Bucket" {
		return map[string]any{"arn": "arn:aws:s3:::" + r.GetName()}, nil
	}
	return nil, nil
}

func (p *Provider) writeConnectionSecret(ctx context.Context, r *resource) error {
	name := text(r.Object, "spec.writeConnectionSecretToRef.name")
	if name == "" || lookup(p.secrets, cache.NewObjectName(r.GetNamespace(), name)) != nil {
		return nil
	}
	secret := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "v1", "kind": "Secret",
		"data": map[string]any{"password": base64.StdEncoding.EncodeToString([]byte(Password))},
	}}
	secret.SetName(name)
	secret.SetNamespace(r.GetNamespace())
	secret.SetOwnerReferences([]metav1.OwnerReference{{
		APIVersion: r.GetAPIVersion(), Kind: r.GetKind(), Name: r.GetName(), UID: r.GetUID(),
	}})
	return p.applySecret(ctx, secret)
}

func (p *Provider) applySecret(ctx context.Context, secret *unstructured.Unstructured) error {
	_, err := p.client.Resource(secrets).Namespace(secret.GetNamespace()).
		Apply(ctx, secret.GetName(), secret, metav1.ApplyOptions{FieldManager: manager, Force: true})
	if err != nil {
		return fmt.Errorf("cannot write Secret %s: %w", cache.MetaObjectToName(secret), err)
	}
	return nil
}

// remove needs no credentials to orphan a resource, and cannot delete one without them.
func (p *Provider) remove(ctx context.Context, r *resource) error {
	if !r.may("Delete") {
		p.Journal.orphan(r)
		return nil
	}
	server, err := p.connect(r)
	if err != nil {
		return err
	}
	if r.kind.Name == "Object" {
		return p.removeObject(ctx, r, server)
	}
	p.Journal.delete(r, string(r.GetUID()))
	return nil
}
