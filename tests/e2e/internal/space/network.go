//go:build e2e

package space

import (
	"cmp"
	"crypto/tls"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"

	"k8s.io/client-go/util/cert"

	"github.com/groundwork-fn/groundwork/tests/e2e/internal/process"
)

// startNetwork serves the Space, the exchange and the other server behind an HTTPS_PROXY. provider-kubernetes has the token
// exchange's host compiled in, and this way each cluster can have a Space of its own under one name.
func (s *Space) startNetwork(programs *process.Group, space http.Handler) error {
	addresses := map[string]string{}
	var roots []byte
	for host, handler := range map[string]http.Handler{Host: space, exchangeHost: s.Exchange, "*" + OtherDomain: s.Other} {
		server, chain, err := serveTLS(host, handler)
		if err != nil {
			return err
		}
		programs.OnStop(server.Close)
		addresses[host+":443"] = server.Listener.Addr().String()
		if host == Host {
			s.CA = chain
		} else {
			roots = append(roots, chain...)
		}
	}
	gateway := httptest.NewServer(tunnel(addresses))
	programs.OnStop(gateway.Close)

	file := filepath.Join(programs.Dir, "roots.pem")
	s.Network = []string{"HTTPS_PROXY=" + gateway.URL, "SSL_CERT_FILE=" + file}
	return os.WriteFile(file, roots, 0o600)
}

// serveTLS returns a server for host, and the PEM of its certificate and of the CA made for it.
func serveTLS(host string, handler http.Handler) (*httptest.Server, []byte, error) {
	chain, key, err := cert.GenerateSelfSignedCertKey(host, nil, nil)
	if err != nil {
		return nil, nil, err
	}
	pair, err := tls.X509KeyPair(chain, key)
	if err != nil {
		return nil, nil, err
	}
	server := httptest.NewUnstartedServer(handler)
	server.EnableHTTP2, server.TLS = true, &tls.Config{Certificates: []tls.Certificate{pair}}
	server.Config.ErrorLog = log.New(io.Discard, "", 0) // A client that refuses the certificate says so itself.
	server.StartTLS()
	return server, chain, nil
}

// tunnel answers CONNECT for the hosts that it has an address for.
func tunnel(addresses map[string]string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		_, domain, _ := strings.Cut(r.Host, ".")
		address := cmp.Or(addresses[r.Host], addresses["*."+domain])
		if r.Method != http.MethodConnect || address == "" {
			http.Error(w, "no such host", http.StatusBadGateway)
			return
		}
		server, err := net.Dial("tcp", address)
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadGateway)
			return
		}
		defer server.Close()
		client, _, err := http.NewResponseController(w).Hijack()
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
			return
		}
		defer client.Close()

		// Either side's end, or an error, ends the tunnel.
		_, _ = io.WriteString(client, "HTTP/1.1 200 OK\r\n\r\n")
		go func() {
			_, _ = io.Copy(server, client)
			_ = server.Close()
		}()
		_, _ = io.Copy(client, server)
	}
}
