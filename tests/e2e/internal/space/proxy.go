//go:build e2e

package space

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httputil"
	"net/url"
	"regexp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/client-go/rest"
)

var (
	controlPlanePath = regexp.MustCompile(`^/apis/spaces\.upbound\.io/v1beta1/namespaces/([^/]+)/controlplanes/([^/]+)/k8s(/.*)$`)
	requests         = request.RequestInfoFactory{APIPrefixes: sets.NewString("api", "apis"), GrouplessAPIPrefixes: sets.NewString("api")}
)

// A proxy is the Space's front door. It checks the token, keeps the rules that the CRDs do not, and logs each write.
type proxy struct {
	*Space

	space, bootstrap httputil.ReverseProxy
}

func newProxy(s *Space, space, bootstrap *rest.Config) (p *proxy, err error) {
	p = &proxy{Space: s}
	if p.space, err = forwardTo(space); err != nil {
		return nil, err
	}
	p.bootstrap, err = forwardTo(bootstrap)
	return p, err
}

// forwardTo swaps the caller's token for the credentials of config.
func forwardTo(config *rest.Config) (httputil.ReverseProxy, error) {
	target, err := url.Parse(config.Host)
	if err != nil {
		return httputil.ReverseProxy{}, err
	}
	transport, err := rest.TransportFor(config)
	return httputil.ReverseProxy{
		Transport: transport, FlushInterval: -1, ErrorLog: log.New(io.Discard, "", 0),
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(target)
			r.Out.Header.Del("Authorization")
		},
	}, err
}

func (p *proxy) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if p.Exchange.Subject(bearer(r)) == "" {
		refuse(w, http.StatusUnauthorized, "not an access token")
		return
	}
	upstream, write := p.space, Write{Method: r.Method}
	if match := controlPlanePath.FindStringSubmatch(r.URL.Path); match != nil {
		write.Group, write.ControlPlane, r.URL.Path = match[1], match[2], match[3]
		if write.Group == BootstrapGroup && write.ControlPlane == Bootstrap {
			upstream = p.bootstrap
		} else if !p.isReady(r.Context(), write.Group, write.ControlPlane) {
			refuse(w, http.StatusServiceUnavailable, "no such control plane is ready")
			return
		}
	}
	if r.Method == http.MethodGet || r.URL.Query().Has("dryRun") {
		upstream.ServeHTTP(w, r)
		return
	}
	p.write(w, r, upstream, write)
}

func (p *proxy) write(w http.ResponseWriter, r *http.Request, upstream httputil.ReverseProxy, write Write) {
	if err := write.describe(r); err != nil {
		refuse(w, http.StatusBadRequest, err.Error())
		return
	}
	if err := p.admit(r.Context(), write); err != nil {
		write.Status = http.StatusForbidden
		p.Log.add(write)
		refuse(w, write.Status, err.Error())
		return
	}
	upstream.ModifyResponse = func(response *http.Response) error {
		write.Status = response.StatusCode
		p.Log.add(write)
		if write.Created() && write.Resource == ControlPlane.Plural {
			return p.startControlPlane(r.Context(), write.Group, write.Name)
		}
		return nil
	}
	upstream.ServeHTTP(w, r)
}

// describe fills in what the request is for.
func (w *Write) describe(r *http.Request) error {
	info, err := requests.NewRequestInfo(r)
	if err != nil {
		return err
	}
	w.Resource, w.Namespace, w.Name = info.Resource, info.Namespace, info.Name
	if r.Method == http.MethodPost {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return err
		}
		r.Body = io.NopCloser(bytes.NewReader(body))
		var object metav1.PartialObjectMetadata
		if err := json.Unmarshal(body, &object); err != nil {
			return err
		}
		w.Name = object.Name
	}
	w.Group = cmp.Or(w.Group, w.Namespace, w.Name)
	return nil
}

// admit keeps the Space's rules for groups.
func (p *proxy) admit(ctx context.Context, w Write) error {
	switch _, frozen := p.frozen.Load(w.Group); {
	case frozen:
		return fmt.Errorf("group %s takes no writes for now", w.Group)
	case w.ControlPlane != "":
	case w.Resource == "namespaces" && w.Method == http.MethodDelete:
		planes, err := p.List(ctx, ControlPlane, w.Group)
		if len(planes) > 0 {
			return fmt.Errorf("group %s holds the control plane %s", w.Group, planes[0].GetName())
		}
		return err
	case w.Resource == Binding.Plural && w.Method != http.MethodDelete:
		bindings, err := p.List(ctx, Binding, w.Group)
		if slices.ContainsFunc(bindings, func(b unstructured.Unstructured) bool { return b.GetName() != w.Name }) {
			return fmt.Errorf("group %s already has an ObjectRoleBinding", w.Group)
		}
		return err
	}
	return nil
}

func refuse(w http.ResponseWriter, code int, message string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(code)
	_ = json.NewEncoder(w).Encode(metav1.Status{ // The client will notice.
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Status"}, Status: metav1.StatusFailure, Code: int32(code), Message: message,
	})
}
