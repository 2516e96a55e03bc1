package lifecycle

import (
	"encoding/json"
	"strings"
)

// The annotations and the label that a Plan sets, after Options.Prefix. They are stored data.
const (
	// StampAnnotation holds "FAMILY STATE DIGEST IDENTITY". It is short, as an answer has thousands.
	StampAnnotation = "id"
	// RecordAnnotation holds a Record, as JSON, where there is one.
	RecordAnnotation = "record"

	// LookAgainAnnotation changes only to make a provider look at once.
	LookAgainAnnotation = "look-again"

	claimLabel       = "claim"
	repairAnnotation = "repair"
)

// A State is how far an XR has got with a thing.
type State string

// The states, in their usual order.
const (
	// Looking only observes, under Adoption.ObserveOnly.
	Looking State = "looking"
	// Reserving shows other XRs a claim that is not won yet. The resource is paused.
	Reserving State = "reserving"
	// Reserved has won its claim, and is paused until what it needs is there.
	Reserved State = "reserved"
	// Probing finds out whether the thing exists, and changes none that does.
	Probing State = "probing"
	// Managed is the state at rest.
	Managed State = "ok"
)

// A Stamp says what a composed resource stands for.
type Stamp struct {
	Family string
	State  State
	// Digest is of the spec that was last sent. It shows that an answer changes it.
	Digest   string
	Identity ID
	Record
}

// A Record is what must be remembered of some things. Being on the resource, it outlasts the XR's status.
type Record struct {
	// Slot is the usual key, for a resource that has had to take another.
	Slot   string `json:"slot,omitempty"`
	Serial int    `json:"serial,omitempty"`
	// Listed is the external name that the XR gave for the thing.
	Listed string `json:"listed,omitempty"`
	// Found is true of a thing that was there before its resource.
	Found bool `json:"found,omitempty"`
	// Keep is true of a thing that is never to be deleted.
	Keep bool `json:"keep,omitempty"`
	// Unverified is true until the thing is seen to have no second owner.
	Unverified bool `json:"unverified,omitempty"`
	// Scope tells apart things of one identity, if both have one.
	Scope string `json:"scope,omitempty"`
	// Facts are the function's own.
	Facts json.RawMessage `json:"facts,omitempty"`
}

// ParseStamp reads the values of StampAnnotation and RecordAnnotation. It reports false if there is no stamp.
func ParseStamp(stamp, record string) (s Stamp, ok bool) {
	var state, identity string
	s.Family, stamp, _ = strings.Cut(stamp, " ")
	state, stamp, _ = strings.Cut(stamp, " ")
	s.Digest, identity, ok = strings.Cut(stamp, " ")
	s.State, s.Identity = State(state), ID(identity)
	if ok && record != "" {
		s.Record = parseRecord(record)
	}
	return s, ok
}

func parseRecord(text string) (r Record) {
	if json.Unmarshal([]byte(text), &r) != nil {
		return Record{}
	}
	return r
}

func (s *Stamp) encode() (stamp, record string) {
	stamp = s.Family + " " + string(s.State) + " " + s.Digest + " " + string(s.Identity)
	if r := s.Record; r.Slot != "" || r.Serial != 0 || r.Listed != "" || r.Found || r.Keep || r.Unverified || r.Scope != "" || r.Facts != nil {
		record = string(EncodeFacts(r))
	}
	return stamp, record
}

// EncodeFacts returns a struct as Record.Facts holds it.
func EncodeFacts(facts any) json.RawMessage {
	if facts == nil {
		return nil
	}
	encoded, err := json.Marshal(facts)
	if err != nil {
		panic(err)
	}
	return encoded
}

// FactsOf returns what was given as Want.Facts. They are zero if e is nil, or has none of that type.
func FactsOf[T any](e *Entry) (facts T) {
	if e != nil && e.Facts != nil && json.Unmarshal(e.Facts, &facts) != nil {
		var none T
		return none
	}
	return facts
}
