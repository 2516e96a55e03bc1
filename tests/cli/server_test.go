package cli

import (
	"bufio"
	"os/exec"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/serve/servetest"
)

func TestAServerTakesItsCertificatesFromTheEnvironmentAndEndsOnSIGTERM(t *testing.T) {
	dir := t.TempDir()
	servetest.Certificates(t, dir)
	server := exec.CommandContext(t.Context(), "upboundreposet", "--address=127.0.0.1:0", "--metrics-address=")
	server.Env = []string{"TLS_SERVER_CERTS_DIR=" + dir}
	logs, err := server.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())

	line, err := bufio.NewReader(logs).ReadString('\n')
	require.NoError(t, err)
	require.Regexp(t, `"msg":"Serving".*"mtls":true`, line)
	require.NoError(t, server.Process.Signal(syscall.SIGTERM))
	require.NoError(t, server.Wait())
}
