package world

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// ids gives a new thing's IDs, in the real shapes. They depend only on who
// creates it and on how often it has before, so not on the order of other calls.
type ids struct {
	seed string
	// given is the ID of a thing that exists already.
	given string
}

func creationKey(r request) string { return string(r.kind) + " " + r.by }

func (w *World) nextIDs(r request) ids {
	if w.creations == nil {
		w.creations = map[string]int{}
	}
	key := creationKey(r)
	w.creations[key]++
	return ids{seed: key + " " + strconv.Itoa(w.creations[key])}
}

const (
	upperCase    = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
	alphanumeric = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
)

// random returns up to 32 characters of an alphabet.
func (i ids) random(purpose, alphabet string, length int) string {
	sum := sha256.Sum256([]byte(purpose + " " + i.seed))
	for n, b := range sum {
		sum[n] = alphabet[int(b)%len(alphabet)]
	}
	return string(sum[:length])
}

func (i ids) uuid() string {
	sum := sha256.Sum256([]byte(i.seed))
	sum[6], sum[8] = sum[6]&0x0f|0x40, sum[8]&0x3f|0x80
	return cmp.Or(i.given, fmt.Sprintf("%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16]))
}

var uuidPattern = regexp.MustCompile(`^(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)

type arn struct{ partition, service, region, account, resource string }

// parseARN returns the zero arn for anything else.
func parseARN(s string) arn {
	parts := strings.SplitN(s, ":", 6)
	if len(parts) < 6 || parts[0] != "arn" {
		return arn{}
	}
	return arn{parts[1], parts[2], parts[3], parts[4], parts[5]}
}

func (a arn) String() string {
	return strings.Join([]string{"arn", a.partition, a.service, a.region, a.account, a.resource}, ":")
}

func partitionOf(region string) string {
	for _, p := range [][2]string{
		{"cn-", "aws-cn"}, {"us-gov-", "aws-us-gov"}, {"us-iso-", "aws-iso"}, {"us-isob-", "aws-iso-b"},
		{"eu-isoe-", "aws-iso-e"}, {"us-isof-", "aws-iso-f"}, {"eusc-", "aws-eusc"},
	} {
		if strings.HasPrefix(region, p[0]) {
			return p[1]
		}
	}
	return "aws"
}
