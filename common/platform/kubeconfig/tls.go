package kubeconfig

import (
	"bytes"
	"crypto/x509"
	"encoding/base64"
	"errors"
	"strings"
)

// TLS is how a server is verified: by a CA, by the system's roots, or not at all.
type TLS struct {
	// CAData is the CA's PEM, in base64.
	CAData string
	// Insecure is never set together with CAData, which clients reject.
	Insecure bool
}

func (c namedCluster) tls() (*TLS, error) {
	ca, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(c.Cluster.CAData), ""))
	switch {
	case err != nil && strings.Contains(c.Cluster.CAData, "-----BEGIN"):
		return nil, errors.New("its certificate-authority-data is PEM as it is: encode that in base64")
	case err != nil:
		return nil, errors.New("its certificate-authority-data is not base64")
	case bytes.Contains(ca, []byte("PRIVATE KEY")): // The CA goes into the XR's status.
		return nil, errors.New("its certificate-authority-data holds a private key")
	case len(ca) > 0:
		return &TLS{CAData: base64.StdEncoding.EncodeToString(withoutMarks(ca))}, nil
	case c.Cluster.CAFile != "" && !c.Cluster.Insecure:
		return nil, nil
	}
	return &TLS{Insecure: c.Cluster.Insecure}, nil
}

// Validate refuses what client-go refuses: a CA with no certificate in it.
func (t TLS) Validate() error {
	switch t.CAData {
	case "":
		return nil
	case "DATA+OMITTED", "REDACTED": // Both are valid base64.
		return errors.New("its certificate-authority-data was left out by `kubectl config view`: use --raw")
	}
	if ca, err := base64.StdEncoding.DecodeString(t.CAData); err != nil || !x509.NewCertPool().AppendCertsFromPEM(ca) {
		return errors.New("its certificate-authority-data holds no PEM certificate: it must be the Space's CA, as PEM, encoded once in base64")
	}
	return nil
}
