package serve

import (
	"errors"
	"fmt"
	"net"
	"sync"

	function "github.com/crossplane/function-sdk-go"
	"github.com/crossplane/function-sdk-go/logging"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
)

func (f flags) credentials(log logging.Logger) (credentials.TransportCredentials, error) {
	if f.Insecure {
		return insecure.NewCredentials(), nil
	}
	if f.TLSCertsDir == "" {
		return nil, errors.New("mTLS needs --tls-certs-dir or TLS_SERVER_CERTS_DIR; for development, use --insecure")
	}
	first, err := loadCertificates(f.TLSCertsDir)
	if err != nil {
		return nil, err
	}
	return &rotating{TransportCredentials: first, latest: first, dir: f.TLSCertsDir, log: log}, nil
}

func loadCertificates(dir string) (credentials.TransportCredentials, error) {
	var options function.ServeOptions
	if err := function.MTLSCertificates(dir)(&options); err != nil {
		return nil, fmt.Errorf("cannot load the certificates in %s: %w", dir, err)
	}
	return options.Credentials, nil
}

// rotating reads the certificate and the CA anew for each connection. Crossplane
// keeps its connections open, so that is rare, and needs nothing watched.
type rotating struct {
	credentials.TransportCredentials
	dir string
	log logging.Logger

	mu     sync.Mutex
	latest credentials.TransportCredentials
}

func (r *rotating) ServerHandshake(conn net.Conn) (net.Conn, credentials.AuthInfo, error) {
	return r.current().ServerHandshake(conn)
}

func (r *rotating) current() credentials.TransportCredentials {
	r.mu.Lock()
	defer r.mu.Unlock()
	if loaded, err := loadCertificates(r.dir); err != nil {
		r.log.Info("Keeping the certificates in use", "error", err)
	} else {
		r.latest = loaded
	}
	return r.latest
}
