package wiring

import (
	"cmp"
	"path"
	"strings"

	"github.com/trace/trace/core/internal/syntax"
	"github.com/trace/trace/core/internal/wordlist"
	"github.com/trace/trace/core/wiring/internal/read"
)

const signalPackages = "django.dispatch django.db.models.signals django.core.signals django.contrib.auth.signals django.db.backends.signals"

var djangoSignals = pass{framework: "django", dialects: "python", packages: signalPackages, read: func(r *reader) {
	r.channels(
		channel{from: signalPackages, names: "receiver", key: "0 signal", only: "sender", listens: true},
		channel{from: signalPackages, names: "connect", handler: "0 receiver", only: "1 sender", listens: true},
		channel{from: signalPackages, names: "send send_robust asend asend_robust", only: "0 sender"},
	)
}}

const celerySends = "delay apply_async delay_on_commit apply_async_on_commit s si"

var celery = pass{framework: "celery", dialects: "python", packages: "celery", names: celerySends, paths: "/settings /celeryconfig", read: func(r *reader) {
	r.channels(channel{from: "celery", names: "send_task signature", key: "0 name"})
	for c := range r.calls("task shared_task periodic_task " + celerySends) {
		if d := c.Decorated(); d.Node != nil && c.From("celery") {
			_, module := r.Snapshot().Program().ModuleName(r.Decl().Unit)
			task := refTo(d.Symbol())
			r.found.messages = append(r.found.messages, message{
				Site: r.declared(d), framework: r.framework, key: task, handler: task, listens: true, alias: cmp.Or(c.String("name"), module+"."+d.Name),
			})
		} else if task := r.ref(c.Receiver); task.key != 0 && wordlist.Has(celerySends, c.Name) {
			r.found.messages = append(r.found.messages, message{Site: r.site(c.Node), framework: r.framework, key: task, unsure: true})
		}
	}
	r.Tree.Root.Walk(func(n node) bool { // an entry of a beat schedule
		if n.Kind == "dictionary" && read.Get(r.Entries(n), "schedule") != nil {
			if task := read.Get(r.Entries(n), "task"); r.String(task) != "" {
				r.found.messages = append(r.found.messages, message{Site: r.site(task), framework: r.framework, key: Ref{Name: r.String(task)}})
			}
		}
		return true
	})
}}

const (
	laravelSends = "dispatch dispatchSync dispatchNow dispatch_sync dispatchIf dispatchUnless dispatchAfterResponse"
	laravelBuses = "Illuminate.Support.Facades.Event Illuminate.Support.Facades.Bus Illuminate.Contracts.Events Illuminate.Contracts.Bus Illuminate.Events"
)

var laravelEvents = pass{
	framework: "laravel", dialects: "php", needs: "Illuminate", packages: laravelBuses,
	names: "event broadcast " + laravelSends, paths: "/Listeners/ /EventServiceProvider.php",
	read: func(r *reader) {
		r.channels(
			channel{names: "event broadcast dispatch dispatch_sync", key: "0"},
			channel{from: laravelBuses, names: laravelSends, key: "0"},
			channel{from: laravelBuses, names: "listen", key: "0", handler: "1", listens: true},
		)
		for c := range r.calls(laravelSends + " listen") {
			if c.Name == "listen" {
				if closure := c.Arg("0"); c.From(laravelBuses) && closure.Is(syntax.Function) {
					r.listenByType(r.Declared(closure), Ref{})
				}
			} else if class := r.Target(c.Receiver); class.InProject() && class.IsType() && r.Derives(class, "Illuminate") {
				r.found.messages = append(r.found.messages, message{Site: r.site(c.Node), framework: r.framework, key: refTo(class)})
			} else if job := r.key(c.Arg("0")); c.Receiver.Text() == "$this" && job.key != 0 {
				r.found.messages = append(r.found.messages, message{Site: r.site(c.Node), framework: r.framework, key: job, unsure: true})
			}
		}
		for _, class := range r.Classes() {
			r.laravelListeners(class)
		}
	},
}

func (r *reader) laravelListeners(class read.Declaration) {
	for _, d := range class.Members() {
		if d.IsMethod() && (strings.HasPrefix(d.Name, "handle") || d.Name == "__invoke") && strings.Contains("/"+path.Dir(r.Path())+"/", "/Listeners/") {
			r.listenByType(d, refTo(d.Symbol()))
			r.keep(class.Symbol())
		}
		if d.Name != "listen" || !r.Derives(class.Symbol(), "Illuminate") {
			continue
		}
		for _, e := range r.Entries(d.Value) {
			for _, listener := range read.Elements(e.Value) {
				m := message{Site: r.site(listener), framework: r.framework, key: r.key(e.Name), listens: true}
				if m.handler, m.method = r.handler(listener); m.key.Name != "" {
					r.found.messages = append(r.found.messages, m)
				}
			}
		}
	}
}

// listenByType has a function listen to the classes that its first parameter takes.
func (r *reader) listenByType(function read.Declaration, handler Ref) {
	first(function.Parameters()).Type.Walk(func(n node) bool {
		if key := r.key(n); read.Is(n, "named_type") && key.Name != "" {
			r.found.messages = append(r.found.messages, message{Site: r.site(n), framework: r.framework, key: key, handler: handler, listens: true})
		}
		return true
	})
}

const (
	kafkaJVM    = "org.springframework.kafka org.apache.kafka org.springframework.messaging.handler.annotation.SendTo"
	kafkaPython = "kafka confluent_kafka aiokafka"
	kafkaScript = "kafkajs @confluentinc/kafka-javascript"
)

var kafka = pass{
	framework: "kafka", dialects: "java kotlin python " + script, packages: kafkaJVM + " " + kafkaPython + " " + kafkaScript, names: "send subscribe",
	read: channels(
		channel{from: kafkaJVM, names: "KafkaListener", key: "topics", listens: true},
		channel{from: kafkaJVM, names: "subscribe stream table globalTable", key: "0", listens: true},
		channel{from: kafkaJVM, names: "send ProducerRecord SendTo to", key: "0 value", byOrigin: true},
		channel{from: kafkaPython, names: "KafkaConsumer AIOKafkaConsumer subscribe", key: "0 topics", listens: true},
		channel{from: kafkaPython, names: "send send_and_wait produce", key: "0 topic"},
		channel{from: kafkaScript, names: "subscribe", key: "topic topics", listens: true, byOrigin: true},
		channel{from: kafkaScript, names: "send", key: "topic", byOrigin: true},
	),
}

const (
	socketServers = "socket.io flask_socketio socketio.Server socketio.AsyncServer @nestjs/websockets"
	socketClients = "socket.io-client socketio.Client socketio.AsyncClient"
)

var socketIO = pass{
	framework: "socket.io", dialects: "python " + script, packages: socketServers + " " + socketClients, names: "on once emit emitWithAck",
	read: channels(
		channel{from: socketServers, names: "on once SubscribeMessage", key: "0", handler: "1", listens: true, side: "server", byOrigin: true},
		channel{from: socketClients, names: "on once", key: "0", handler: "1", listens: true, side: "client", byOrigin: true},
		channel{from: socketServers, names: "emit emitWithAck", key: "0", side: "server", byOrigin: true},
		channel{from: socketClients, names: "emit emitWithAck", key: "0", side: "client", byOrigin: true},
		channel{hint: "socket", names: "on once", key: "0", handler: "1", listens: true},
		channel{hint: "socket", names: "emit emitWithAck", key: "0"},
	),
}

const nestBuses = "@nestjs/event-emitter @nestjs/microservices"

var nestEvents = pass{framework: "nestjs", dialects: script, packages: nestBuses, read: channels(
	channel{from: nestBuses, names: "OnEvent EventPattern MessagePattern", key: "0", listens: true},
	channel{from: nestBuses, names: "emit emitAsync send", key: "0"},
)}
