package serve

import (
	"net/http"
	"time"

	"github.com/crossplane/function-sdk-go/logging"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/groundwork-fn/groundwork/common/compose"
)

// reasonNotReceived is for a request that is too large, or that breaks off.
const reasonNotReceived = "NotReceived"

// A recorder logs and counts calls. Nothing from an XR becomes a label.
type recorder struct {
	log      logging.Logger
	registry *prometheus.Registry
	calls    prometheus.Counter
	refusals *prometheus.CounterVec
	duration prometheus.Histogram
}

func newRecorder(log logging.Logger) *recorder {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	metrics := promauto.With(registry)
	r := &recorder{
		log:      log,
		registry: registry,
		calls:    metrics.NewCounter(prometheus.CounterOpts{Name: "groundwork_function_calls_total", Help: "Calls that were answered."}),
		refusals: metrics.NewCounterVec(prometheus.CounterOpts{
			Name: "groundwork_function_refusals_total", Help: "Calls that got a fatal result, or were turned away.",
		}, []string{"reason"}),
		duration: metrics.NewHistogram(prometheus.HistogramOpts{
			Name: "groundwork_function_call_duration_seconds", Help: "Time from a whole request to its answer.",
			Buckets: prometheus.ExponentialBuckets(25e-6, 4, 9),
		}),
	}
	// An alert on a rate needs the series to exist before its first rise.
	r.refusals.WithLabelValues(compose.ReasonRefused)
	r.refusals.WithLabelValues(compose.ReasonInternalError)
	r.refusals.WithLabelValues(reasonNotReceived)
	return r
}

func (r *recorder) handler() http.Handler {
	return promhttp.HandlerFor(r.registry, promhttp.HandlerOpts{})
}

func (r *recorder) turnAway(err error) {
	r.refusals.WithLabelValues(reasonNotReceived).Inc()
	r.log.Info("Turned a request away", "error", err.Error())
}

func (r *recorder) record(o compose.Outcome, took time.Duration) {
	r.calls.Inc()
	r.duration.Observe(took.Seconds())
	fields := []any{"kind", o.Kind, "namespace", o.Namespace, "name", o.Name, "reason", o.Condition.Reason, "message", o.Condition.Text}
	if !o.Refused() {
		r.log.Debug("Composed", fields...)
		return
	}
	r.refusals.WithLabelValues(o.Condition.Reason).Inc()
	if o.Stack != "" {
		fields = append(fields, "stack", o.Stack)
	}
	r.log.Info("Refused", fields...)
}
