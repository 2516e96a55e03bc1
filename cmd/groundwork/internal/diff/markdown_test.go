package diff

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/groundwork-fn/groundwork/common/simulate"
)

func TestALongCommentIsCutButKeepsItsDeletions(t *testing.T) {
	var plan Plan
	for i := range 3000 {
		plan.add(&XR{Name: fmt.Sprint(i), Changes: []Change{{Action: simulate.Create, Key: "new"}}})
	}
	plan.add(&XR{Name: "last", Changes: []Change{{Action: simulate.Create, Key: "new"}, {Action: simulate.Delete, Key: "old"}}})

	var comment strings.Builder
	require.NoError(t, plan.Markdown(&comment))
	require.Less(t, comment.Len(), 65536)
	require.Regexp(t, "^.*1 DELETED.*\\n\\n### ` /last`\\n\\n- `old`", comment.String())
	require.Contains(t, comment.String(), "The rest is cut")
}
