"use strict";(()=>{var Wc=Object.create;var ko=Object.defineProperty;var Hc=Object.getOwnPropertyDescriptor;var $c=Object.getOwnPropertyNames;var Vc=Object.getPrototypeOf,qc=Object.prototype.hasOwnProperty;var Q=(e,a,t)=>()=>{if(t)throw t[0];try{return e&&(a=e(e=0)),a}catch(r){throw t=[r],r}};var Do=(e,a)=>()=>{try{return a||e((a={exports:{}}).exports,a),a.exports}catch(t){throw a=0,t}},Ns=(e,a)=>{for(var t in a)ko(e,t,{get:a[t],enumerable:!0})},jc=(e,a,t,r)=>{if(a&&typeof a=="object"||typeof a=="function")for(let n of $c(a))!qc.call(e,n)&&n!==t&&ko(e,n,{get:()=>a[n],enumerable:!(r=Hc(a,n))||r.enumerable});return e};var Ut=(e,a,t)=>(t=e!=null?Wc(Vc(e)):{},jc(a||!e||!e.__esModule?ko(t,"default",{value:e,enumerable:!0}):t,e));var mh,wt,Ge,Sn,Tn,qt=Q(()=>{"use strict";mh=["#6d6af0","#14a89a","#e8912d","#e0558f","#3b9be8","#7fae2c","#a869e0","#e2614f","#c9a417","#2fb5cf","#a9764f","#f29bc0","#3f8f4f"],wt="#9096a8",Ge=e=>mh[e]??wt,[Sn,Tn]=[Ge(0),Ge(2)]});var Oa=Do((uT,Pi)=>{"use strict";var Ba=typeof Reflect=="object"?Reflect:null,Ml=Ba&&typeof Ba.apply=="function"?Ba.apply:function(a,t,r){return Function.prototype.apply.call(a,t,r)},kn;Ba&&typeof Ba.ownKeys=="function"?kn=Ba.ownKeys:Object.getOwnPropertySymbols?kn=function(a){return Object.getOwnPropertyNames(a).concat(Object.getOwnPropertySymbols(a))}:kn=function(a){return Object.getOwnPropertyNames(a)};function rp(e){console&&console.warn&&console.warn(e)}var Gl=Number.isNaN||function(a){return a!==a};function pe(){pe.init.call(this)}Pi.exports=pe;Pi.exports.once=sp;pe.EventEmitter=pe;pe.prototype._events=void 0;pe.prototype._eventsCount=0;pe.prototype._maxListeners=void 0;var zl=10;function Dn(e){if(typeof e!="function")throw new TypeError('The "listener" argument must be of type Function. Received type '+typeof e)}Object.defineProperty(pe,"defaultMaxListeners",{enumerable:!0,get:function(){return zl},set:function(e){if(typeof e!="number"||e<0||Gl(e))throw new RangeError('The value of "defaultMaxListeners" is out of range. It must be a non-negative number. Received '+e+".");zl=e}});pe.init=function(){(this._events===void 0||this._events===Object.getPrototypeOf(this)._events)&&(this._events=Object.create(null),this._eventsCount=0),this._maxListeners=this._maxListeners||void 0};pe.prototype.setMaxListeners=function(a){if(typeof a!="number"||a<0||Gl(a))throw new RangeError('The value of "n" is out of range. It must be a non-negative number. Received '+a+".");return this._maxListeners=a,this};function Bl(e){return e._maxListeners===void 0?pe.defaultMaxListeners:e._maxListeners}pe.prototype.getMaxListeners=function(){return Bl(this)};pe.prototype.emit=function(a){for(var t=[],r=1;r<arguments.length;r++)t.push(arguments[r]);var n=a==="error",o=this._events;if(o!==void 0)n=n&&o.error===void 0;else if(!n)return!1;if(n){var i;if(t.length>0&&(i=t[0]),i instanceof Error)throw i;var s=new Error("Unhandled error."+(i?" ("+i.message+")":""));throw s.context=i,s}var l=o[a];if(l===void 0)return!1;if(typeof l=="function")Ml(l,this,t);else for(var u=l.length,d=$l(l,u),r=0;r<u;++r)Ml(d[r],this,t);return!0};function Ol(e,a,t,r){var n,o,i;if(Dn(t),o=e._events,o===void 0?(o=e._events=Object.create(null),e._eventsCount=0):(o.newListener!==void 0&&(e.emit("newListener",a,t.listener?t.listener:t),o=e._events),i=o[a]),i===void 0)i=o[a]=t,++e._eventsCount;else if(typeof i=="function"?i=o[a]=r?[t,i]:[i,t]:r?i.unshift(t):i.push(t),n=Bl(e),n>0&&i.length>n&&!i.warned){i.warned=!0;var s=new Error("Possible EventEmitter memory leak detected. "+i.length+" "+String(a)+" listeners added. Use emitter.setMaxListeners() to increase limit");s.name="MaxListenersExceededWarning",s.emitter=e,s.type=a,s.count=i.length,rp(s)}return e}pe.prototype.addListener=function(a,t){return Ol(this,a,t,!1)};pe.prototype.on=pe.prototype.addListener;pe.prototype.prependListener=function(a,t){return Ol(this,a,t,!0)};function np(){if(!this.fired)return this.target.removeListener(this.type,this.wrapFn),this.fired=!0,arguments.length===0?this.listener.call(this.target):this.listener.apply(this.target,arguments)}function Ul(e,a,t){var r={fired:!1,wrapFn:void 0,target:e,type:a,listener:t},n=np.bind(r);return n.listener=t,r.wrapFn=n,n}pe.prototype.once=function(a,t){return Dn(t),this.on(a,Ul(this,a,t)),this};pe.prototype.prependOnceListener=function(a,t){return Dn(t),this.prependListener(a,Ul(this,a,t)),this};pe.prototype.removeListener=function(a,t){var r,n,o,i,s;if(Dn(t),n=this._events,n===void 0)return this;if(r=n[a],r===void 0)return this;if(r===t||r.listener===t)--this._eventsCount===0?this._events=Object.create(null):(delete n[a],n.removeListener&&this.emit("removeListener",a,r.listener||t));else if(typeof r!="function"){for(o=-1,i=r.length-1;i>=0;i--)if(r[i]===t||r[i].listener===t){s=r[i].listener,o=i;break}if(o<0)return this;o===0?r.shift():op(r,o),r.length===1&&(n[a]=r[0]),n.removeListener!==void 0&&this.emit("removeListener",a,s||t)}return this};pe.prototype.off=pe.prototype.removeListener;pe.prototype.removeAllListeners=function(a){var t,r,n;if(r=this._events,r===void 0)return this;if(r.removeListener===void 0)return arguments.length===0?(this._events=Object.create(null),this._eventsCount=0):r[a]!==void 0&&(--this._eventsCount===0?this._events=Object.create(null):delete r[a]),this;if(arguments.length===0){var o=Object.keys(r),i;for(n=0;n<o.length;++n)i=o[n],i!=="removeListener"&&this.removeAllListeners(i);return this.removeAllListeners("removeListener"),this._events=Object.create(null),this._eventsCount=0,this}if(t=r[a],typeof t=="function")this.removeListener(a,t);else if(t!==void 0)for(n=t.length-1;n>=0;n--)this.removeListener(a,t[n]);return this};function Wl(e,a,t){var r=e._events;if(r===void 0)return[];var n=r[a];return n===void 0?[]:typeof n=="function"?t?[n.listener||n]:[n]:t?ip(n):$l(n,n.length)}pe.prototype.listeners=function(a){return Wl(this,a,!0)};pe.prototype.rawListeners=function(a){return Wl(this,a,!1)};pe.listenerCount=function(e,a){return typeof e.listenerCount=="function"?e.listenerCount(a):Hl.call(e,a)};pe.prototype.listenerCount=Hl;function Hl(e){var a=this._events;if(a!==void 0){var t=a[e];if(typeof t=="function")return 1;if(t!==void 0)return t.length}return 0}pe.prototype.eventNames=function(){return this._eventsCount>0?kn(this._events):[]};function $l(e,a){for(var t=new Array(a),r=0;r<a;++r)t[r]=e[r];return t}function op(e,a){for(;a+1<e.length;a++)e[a]=e[a+1];e.pop()}function ip(e){for(var a=new Array(e.length),t=0;t<a.length;++t)a[t]=e[t].listener||e[t];return a}function sp(e,a){return new Promise(function(t,r){function n(i){e.removeListener(a,o),r(i)}function o(){typeof e.removeListener=="function"&&e.removeListener("error",n),t([].slice.call(arguments))}Vl(e,a,o,{once:!0}),a!=="error"&&lp(e,n,{once:!0})})}function lp(e,a,t){typeof e.on=="function"&&Vl(e,"error",a,t)}function Vl(e,a,t,r){if(typeof e.on=="function")r.once?e.once(a,t):e.on(a,t);else if(typeof e.addEventListener=="function")e.addEventListener(a,function n(o){r.once&&e.removeEventListener(a,n),t(o)});else throw new TypeError('The "emitter" argument must be of type EventEmitter. Received type '+typeof e)}});function up(){let e=arguments[0];for(let a=1,t=arguments.length;a<t;a++)if(arguments[a])for(let r in arguments[a])e[r]=arguments[a][r];return e}function it(e,a,t,r){let n=e._nodes.get(a),o=null;return n&&(r==="mixed"?o=n.out&&n.out[t]||n.undirected&&n.undirected[t]:r==="directed"?o=n.out&&n.out[t]:o=n.undirected&&n.undirected[t]),o}function Ne(e){return typeof e=="object"&&e!==null}function Yl(e){let a;for(a in e)return!1;return!0}function ot(e,a,t){Object.defineProperty(e,a,{enumerable:!1,configurable:!1,writable:!0,value:t})}function gt(e,a,t){let r={enumerable:!0,configurable:!0};typeof t=="function"?r.get=t:(r.value=t,r.writable=!1),Object.defineProperty(e,a,r)}function ql(e){return!(!Ne(e)||e.attributes&&!Array.isArray(e.attributes))}function dp(){let e=Math.floor(Math.random()*256)&255;return()=>e++}function Lt(){let e=arguments,a=null,t=-1;return{[Symbol.iterator](){return this},next(){let r=null;do{if(a===null){if(t++,t>=e.length)return{done:!0};a=e[t][Symbol.iterator]()}if(r=a.next(),r.done){a=null;continue}break}while(!0);return r}}}function Wa(){return{[Symbol.iterator](){return this},next(){return{done:!0}}}}function Zl(e,a){this.key=e,this.attributes=a,this.clear()}function Ql(e,a){this.key=e,this.attributes=a,this.clear()}function Jl(e,a){this.key=e,this.attributes=a,this.clear()}function Ha(e,a,t,r,n){this.key=a,this.attributes=n,this.undirected=e,this.source=t,this.target=r}function Pt(e,a,t,r,n,o,i){let s,l,u,d;if(r=""+r,t===eu){if(s=e._nodes.get(r),!s)throw new U(`Graph.${a}: could not find the "${r}" node in the graph.`);u=n,d=o}else if(t===au){if(n=""+n,l=e._edges.get(n),!l)throw new U(`Graph.${a}: could not find the "${n}" edge in the graph.`);let h=l.source.key,p=l.target.key;if(r===h)s=l.target;else if(r===p)s=l.source;else throw new U(`Graph.${a}: the "${r}" node is not attached to the "${n}" edge (${h}, ${p}).`);u=o,d=i}else{if(l=e._edges.get(r),!l)throw new U(`Graph.${a}: could not find the "${r}" edge in the graph.`);t===tu?s=l.source:s=l.target,u=n,d=o}return[s,u,d]}function cp(e,a,t){e.prototype[a]=function(r,n,o){let[i,s]=Pt(this,a,t,r,n,o);return i.attributes[s]}}function hp(e,a,t){e.prototype[a]=function(r,n){let[o]=Pt(this,a,t,r,n);return o.attributes}}function pp(e,a,t){e.prototype[a]=function(r,n,o){let[i,s]=Pt(this,a,t,r,n,o);return i.attributes.hasOwnProperty(s)}}function mp(e,a,t){e.prototype[a]=function(r,n,o,i){let[s,l,u]=Pt(this,a,t,r,n,o,i);return s.attributes[l]=u,this.emit("nodeAttributesUpdated",{key:s.key,type:"set",attributes:s.attributes,name:l}),this}}function gp(e,a,t){e.prototype[a]=function(r,n,o,i){let[s,l,u]=Pt(this,a,t,r,n,o,i);if(typeof u!="function")throw new H(`Graph.${a}: updater should be a function.`);let d=s.attributes,h=u(d[l]);return d[l]=h,this.emit("nodeAttributesUpdated",{key:s.key,type:"set",attributes:s.attributes,name:l}),this}}function vp(e,a,t){e.prototype[a]=function(r,n,o){let[i,s]=Pt(this,a,t,r,n,o);return delete i.attributes[s],this.emit("nodeAttributesUpdated",{key:i.key,type:"remove",attributes:i.attributes,name:s}),this}}function xp(e,a,t){e.prototype[a]=function(r,n,o){let[i,s]=Pt(this,a,t,r,n,o);if(!Ne(s))throw new H(`Graph.${a}: provided attributes are not a plain object.`);return i.attributes=s,this.emit("nodeAttributesUpdated",{key:i.key,type:"replace",attributes:i.attributes}),this}}function bp(e,a,t){e.prototype[a]=function(r,n,o){let[i,s]=Pt(this,a,t,r,n,o);if(!Ne(s))throw new H(`Graph.${a}: provided attributes are not a plain object.`);return Re(i.attributes,s),this.emit("nodeAttributesUpdated",{key:i.key,type:"merge",attributes:i.attributes,data:s}),this}}function yp(e,a,t){e.prototype[a]=function(r,n,o){let[i,s]=Pt(this,a,t,r,n,o);if(typeof s!="function")throw new H(`Graph.${a}: provided updater is not a function.`);return i.attributes=s(i.attributes),this.emit("nodeAttributesUpdated",{key:i.key,type:"update",attributes:i.attributes}),this}}function Sp(e){_p.forEach(function({name:a,attacher:t}){t(e,a("Node"),eu),t(e,a("Source"),tu),t(e,a("Target"),fp),t(e,a("Opposite"),au)})}function Tp(e,a,t){e.prototype[a]=function(r,n){let o;if(this.type!=="mixed"&&t!=="mixed"&&t!==this.type)throw new Y(`Graph.${a}: cannot find this type of edges in your ${this.type} graph.`);if(arguments.length>2){if(this.multi)throw new Y(`Graph.${a}: cannot use a {source,target} combo when asking about an edge's attributes in a MultiGraph since we cannot infer the one you want information about.`);let i=""+r,s=""+n;if(n=arguments[2],o=it(this,i,s,t),!o)throw new U(`Graph.${a}: could not find an edge for the given path ("${i}" - "${s}").`)}else{if(t!=="mixed")throw new Y(`Graph.${a}: calling this method with only a key (vs. a source and target) does not make sense since an edge with this key could have the other type.`);if(r=""+r,o=this._edges.get(r),!o)throw new U(`Graph.${a}: could not find the "${r}" edge in the graph.`)}return o.attributes[n]}}function Ep(e,a,t){e.prototype[a]=function(r){let n;if(this.type!=="mixed"&&t!=="mixed"&&t!==this.type)throw new Y(`Graph.${a}: cannot find this type of edges in your ${this.type} graph.`);if(arguments.length>1){if(this.multi)throw new Y(`Graph.${a}: cannot use a {source,target} combo when asking about an edge's attributes in a MultiGraph since we cannot infer the one you want information about.`);let o=""+r,i=""+arguments[1];if(n=it(this,o,i,t),!n)throw new U(`Graph.${a}: could not find an edge for the given path ("${o}" - "${i}").`)}else{if(t!=="mixed")throw new Y(`Graph.${a}: calling this method with only a key (vs. a source and target) does not make sense since an edge with this key could have the other type.`);if(r=""+r,n=this._edges.get(r),!n)throw new U(`Graph.${a}: could not find the "${r}" edge in the graph.`)}return n.attributes}}function wp(e,a,t){e.prototype[a]=function(r,n){let o;if(this.type!=="mixed"&&t!=="mixed"&&t!==this.type)throw new Y(`Graph.${a}: cannot find this type of edges in your ${this.type} graph.`);if(arguments.length>2){if(this.multi)throw new Y(`Graph.${a}: cannot use a {source,target} combo when asking about an edge's attributes in a MultiGraph since we cannot infer the one you want information about.`);let i=""+r,s=""+n;if(n=arguments[2],o=it(this,i,s,t),!o)throw new U(`Graph.${a}: could not find an edge for the given path ("${i}" - "${s}").`)}else{if(t!=="mixed")throw new Y(`Graph.${a}: calling this method with only a key (vs. a source and target) does not make sense since an edge with this key could have the other type.`);if(r=""+r,o=this._edges.get(r),!o)throw new U(`Graph.${a}: could not find the "${r}" edge in the graph.`)}return o.attributes.hasOwnProperty(n)}}function Ap(e,a,t){e.prototype[a]=function(r,n,o){let i;if(this.type!=="mixed"&&t!=="mixed"&&t!==this.type)throw new Y(`Graph.${a}: cannot find this type of edges in your ${this.type} graph.`);if(arguments.length>3){if(this.multi)throw new Y(`Graph.${a}: cannot use a {source,target} combo when asking about an edge's attributes in a MultiGraph since we cannot infer the one you want information about.`);let s=""+r,l=""+n;if(n=arguments[2],o=arguments[3],i=it(this,s,l,t),!i)throw new U(`Graph.${a}: could not find an edge for the given path ("${s}" - "${l}").`)}else{if(t!=="mixed")throw new Y(`Graph.${a}: calling this method with only a key (vs. a source and target) does not make sense since an edge with this key could have the other type.`);if(r=""+r,i=this._edges.get(r),!i)throw new U(`Graph.${a}: could not find the "${r}" edge in the graph.`)}return i.attributes[n]=o,this.emit("edgeAttributesUpdated",{key:i.key,type:"set",attributes:i.attributes,name:n}),this}}function Cp(e,a,t){e.prototype[a]=function(r,n,o){let i;if(this.type!=="mixed"&&t!=="mixed"&&t!==this.type)throw new Y(`Graph.${a}: cannot find this type of edges in your ${this.type} graph.`);if(arguments.length>3){if(this.multi)throw new Y(`Graph.${a}: cannot use a {source,target} combo when asking about an edge's attributes in a MultiGraph since we cannot infer the one you want information about.`);let s=""+r,l=""+n;if(n=arguments[2],o=arguments[3],i=it(this,s,l,t),!i)throw new U(`Graph.${a}: could not find an edge for the given path ("${s}" - "${l}").`)}else{if(t!=="mixed")throw new Y(`Graph.${a}: calling this method with only a key (vs. a source and target) does not make sense since an edge with this key could have the other type.`);if(r=""+r,i=this._edges.get(r),!i)throw new U(`Graph.${a}: could not find the "${r}" edge in the graph.`)}if(typeof o!="function")throw new H(`Graph.${a}: updater should be a function.`);return i.attributes[n]=o(i.attributes[n]),this.emit("edgeAttributesUpdated",{key:i.key,type:"set",attributes:i.attributes,name:n}),this}}function Rp(e,a,t){e.prototype[a]=function(r,n){let o;if(this.type!=="mixed"&&t!=="mixed"&&t!==this.type)throw new Y(`Graph.${a}: cannot find this type of edges in your ${this.type} graph.`);if(arguments.length>2){if(this.multi)throw new Y(`Graph.${a}: cannot use a {source,target} combo when asking about an edge's attributes in a MultiGraph since we cannot infer the one you want information about.`);let i=""+r,s=""+n;if(n=arguments[2],o=it(this,i,s,t),!o)throw new U(`Graph.${a}: could not find an edge for the given path ("${i}" - "${s}").`)}else{if(t!=="mixed")throw new Y(`Graph.${a}: calling this method with only a key (vs. a source and target) does not make sense since an edge with this key could have the other type.`);if(r=""+r,o=this._edges.get(r),!o)throw new U(`Graph.${a}: could not find the "${r}" edge in the graph.`)}return delete o.attributes[n],this.emit("edgeAttributesUpdated",{key:o.key,type:"remove",attributes:o.attributes,name:n}),this}}function kp(e,a,t){e.prototype[a]=function(r,n){let o;if(this.type!=="mixed"&&t!=="mixed"&&t!==this.type)throw new Y(`Graph.${a}: cannot find this type of edges in your ${this.type} graph.`);if(arguments.length>2){if(this.multi)throw new Y(`Graph.${a}: cannot use a {source,target} combo when asking about an edge's attributes in a MultiGraph since we cannot infer the one you want information about.`);let i=""+r,s=""+n;if(n=arguments[2],o=it(this,i,s,t),!o)throw new U(`Graph.${a}: could not find an edge for the given path ("${i}" - "${s}").`)}else{if(t!=="mixed")throw new Y(`Graph.${a}: calling this method with only a key (vs. a source and target) does not make sense since an edge with this key could have the other type.`);if(r=""+r,o=this._edges.get(r),!o)throw new U(`Graph.${a}: could not find the "${r}" edge in the graph.`)}if(!Ne(n))throw new H(`Graph.${a}: provided attributes are not a plain object.`);return o.attributes=n,this.emit("edgeAttributesUpdated",{key:o.key,type:"replace",attributes:o.attributes}),this}}function Dp(e,a,t){e.prototype[a]=function(r,n){let o;if(this.type!=="mixed"&&t!=="mixed"&&t!==this.type)throw new Y(`Graph.${a}: cannot find this type of edges in your ${this.type} graph.`);if(arguments.length>2){if(this.multi)throw new Y(`Graph.${a}: cannot use a {source,target} combo when asking about an edge's attributes in a MultiGraph since we cannot infer the one you want information about.`);let i=""+r,s=""+n;if(n=arguments[2],o=it(this,i,s,t),!o)throw new U(`Graph.${a}: could not find an edge for the given path ("${i}" - "${s}").`)}else{if(t!=="mixed")throw new Y(`Graph.${a}: calling this method with only a key (vs. a source and target) does not make sense since an edge with this key could have the other type.`);if(r=""+r,o=this._edges.get(r),!o)throw new U(`Graph.${a}: could not find the "${r}" edge in the graph.`)}if(!Ne(n))throw new H(`Graph.${a}: provided attributes are not a plain object.`);return Re(o.attributes,n),this.emit("edgeAttributesUpdated",{key:o.key,type:"merge",attributes:o.attributes,data:n}),this}}function Lp(e,a,t){e.prototype[a]=function(r,n){let o;if(this.type!=="mixed"&&t!=="mixed"&&t!==this.type)throw new Y(`Graph.${a}: cannot find this type of edges in your ${this.type} graph.`);if(arguments.length>2){if(this.multi)throw new Y(`Graph.${a}: cannot use a {source,target} combo when asking about an edge's attributes in a MultiGraph since we cannot infer the one you want information about.`);let i=""+r,s=""+n;if(n=arguments[2],o=it(this,i,s,t),!o)throw new U(`Graph.${a}: could not find an edge for the given path ("${i}" - "${s}").`)}else{if(t!=="mixed")throw new Y(`Graph.${a}: calling this method with only a key (vs. a source and target) does not make sense since an edge with this key could have the other type.`);if(r=""+r,o=this._edges.get(r),!o)throw new U(`Graph.${a}: could not find the "${r}" edge in the graph.`)}if(typeof n!="function")throw new H(`Graph.${a}: provided updater is not a function.`);return o.attributes=n(o.attributes),this.emit("edgeAttributesUpdated",{key:o.key,type:"update",attributes:o.attributes}),this}}function Fp(e){Pp.forEach(function({name:a,attacher:t}){t(e,a("Edge"),"mixed"),t(e,a("DirectedEdge"),"directed"),t(e,a("UndirectedEdge"),"undirected")})}function Ip(e,a,t,r){let n=!1;for(let o in a){if(o===r)continue;let i=a[o];if(n=t(i.key,i.attributes,i.source.key,i.target.key,i.source.attributes,i.target.attributes,i.undirected),e&&n)return i.key}}function Mp(e,a,t,r){let n,o,i,s=!1;for(let l in a)if(l!==r){n=a[l];do{if(o=n.source,i=n.target,s=t(n.key,n.attributes,o.key,i.key,o.attributes,i.attributes,n.undirected),e&&s)return n.key;n=n.next}while(n!==void 0)}}function Fi(e,a){let t=Object.keys(e),r=t.length,n,o=0;return{[Symbol.iterator](){return this},next(){do if(n)n=n.next;else{if(o>=r)return{done:!0};let i=t[o++];if(i===a){n=void 0;continue}n=e[i]}while(!n);return{done:!1,value:{edge:n.key,attributes:n.attributes,source:n.source.key,target:n.target.key,sourceAttributes:n.source.attributes,targetAttributes:n.target.attributes,undirected:n.undirected}}}}}function zp(e,a,t,r){let n=a[t];if(!n)return;let o=n.source,i=n.target;if(r(n.key,n.attributes,o.key,i.key,o.attributes,i.attributes,n.undirected)&&e)return n.key}function Gp(e,a,t,r){let n=a[t];if(!n)return;let o=!1;do{if(o=r(n.key,n.attributes,n.source.key,n.target.key,n.source.attributes,n.target.attributes,n.undirected),e&&o)return n.key;n=n.next}while(n!==void 0)}function Ni(e,a){let t=e[a];if(t.next!==void 0)return{[Symbol.iterator](){return this},next(){if(!t)return{done:!0};let n={edge:t.key,attributes:t.attributes,source:t.source.key,target:t.target.key,sourceAttributes:t.source.attributes,targetAttributes:t.target.attributes,undirected:t.undirected};return t=t.next,{done:!1,value:n}}};let r=!1;return{[Symbol.iterator](){return this},next(){return r===!0?{done:!0}:(r=!0,{done:!1,value:{edge:t.key,attributes:t.attributes,source:t.source.key,target:t.target.key,sourceAttributes:t.source.attributes,targetAttributes:t.target.attributes,undirected:t.undirected}})}}}function Bp(e,a){if(e.size===0)return[];if(a==="mixed"||a===e.type)return Array.from(e._edges.keys());let t=a==="undirected"?e.undirectedSize:e.directedSize,r=new Array(t),n=a==="undirected",o=e._edges.values(),i=0,s,l;for(;s=o.next(),s.done!==!0;)l=s.value,l.undirected===n&&(r[i++]=l.key);return r}function ru(e,a,t,r){if(a.size===0)return;let n=t!=="mixed"&&t!==a.type,o=t==="undirected",i,s,l=!1,u=a._edges.values();for(;i=u.next(),i.done!==!0;){if(s=i.value,n&&s.undirected!==o)continue;let{key:d,attributes:h,source:p,target:c}=s;if(l=r(d,h,p.key,c.key,p.attributes,c.attributes,s.undirected),e&&l)return d}}function Op(e,a){if(e.size===0)return Wa();let t=a!=="mixed"&&a!==e.type,r=a==="undirected",n=e._edges.values();return{[Symbol.iterator](){return this},next(){let o,i;for(;;){if(o=n.next(),o.done)return o;if(i=o.value,!(t&&i.undirected!==r))break}return{value:{edge:i.key,attributes:i.attributes,source:i.source.key,target:i.target.key,sourceAttributes:i.source.attributes,targetAttributes:i.target.attributes,undirected:i.undirected},done:!1}}}}function Ii(e,a,t,r,n,o){let i=a?Mp:Ip,s;if(t!=="undirected"&&(r!=="out"&&(s=i(e,n.in,o),e&&s)||r!=="in"&&(s=i(e,n.out,o,r?void 0:n.key),e&&s))||t!=="directed"&&(s=i(e,n.undirected,o),e&&s))return s}function Up(e,a,t,r){let n=[];return Ii(!1,e,a,t,r,function(o){n.push(o)}),n}function Wp(e,a,t){let r=Wa();return e!=="undirected"&&(a!=="out"&&typeof t.in<"u"&&(r=Lt(r,Fi(t.in))),a!=="in"&&typeof t.out<"u"&&(r=Lt(r,Fi(t.out,a?void 0:t.key)))),e!=="directed"&&typeof t.undirected<"u"&&(r=Lt(r,Fi(t.undirected))),r}function Mi(e,a,t,r,n,o,i){let s=t?Gp:zp,l;if(a!=="undirected"&&(typeof n.in<"u"&&r!=="out"&&(l=s(e,n.in,o,i),e&&l)||typeof n.out<"u"&&r!=="in"&&(r||n.key!==o)&&(l=s(e,n.out,o,i),e&&l))||a!=="directed"&&typeof n.undirected<"u"&&(l=s(e,n.undirected,o,i),e&&l))return l}function Hp(e,a,t,r,n){let o=[];return Mi(!1,e,a,t,r,n,function(i){o.push(i)}),o}function $p(e,a,t,r){let n=Wa();return e!=="undirected"&&(typeof t.in<"u"&&a!=="out"&&r in t.in&&(n=Lt(n,Ni(t.in,r))),typeof t.out<"u"&&a!=="in"&&r in t.out&&(a||t.key!==r)&&(n=Lt(n,Ni(t.out,r)))),e!=="directed"&&typeof t.undirected<"u"&&r in t.undirected&&(n=Lt(n,Ni(t.undirected,r))),n}function Vp(e,a){let{name:t,type:r,direction:n}=a;e.prototype[t]=function(o,i){if(r!=="mixed"&&this.type!=="mixed"&&r!==this.type)return[];if(!arguments.length)return Bp(this,r);if(arguments.length===1){o=""+o;let s=this._nodes.get(o);if(typeof s>"u")throw new U(`Graph.${t}: could not find the "${o}" node in the graph.`);return Up(this.multi,r==="mixed"?this.type:r,n,s)}if(arguments.length===2){o=""+o,i=""+i;let s=this._nodes.get(o);if(!s)throw new U(`Graph.${t}:  could not find the "${o}" source node in the graph.`);if(!this._nodes.has(i))throw new U(`Graph.${t}:  could not find the "${i}" target node in the graph.`);return Hp(r,this.multi,n,s,i)}throw new H(`Graph.${t}: too many arguments (expecting 0, 1 or 2 and got ${arguments.length}).`)}}function qp(e,a){let{name:t,type:r,direction:n}=a,o="forEach"+t[0].toUpperCase()+t.slice(1,-1);e.prototype[o]=function(u,d,h){if(!(r!=="mixed"&&this.type!=="mixed"&&r!==this.type)){if(arguments.length===1)return h=u,ru(!1,this,r,h);if(arguments.length===2){u=""+u,h=d;let p=this._nodes.get(u);if(typeof p>"u")throw new U(`Graph.${o}: could not find the "${u}" node in the graph.`);return Ii(!1,this.multi,r==="mixed"?this.type:r,n,p,h)}if(arguments.length===3){u=""+u,d=""+d;let p=this._nodes.get(u);if(!p)throw new U(`Graph.${o}:  could not find the "${u}" source node in the graph.`);if(!this._nodes.has(d))throw new U(`Graph.${o}:  could not find the "${d}" target node in the graph.`);return Mi(!1,r,this.multi,n,p,d,h)}throw new H(`Graph.${o}: too many arguments (expecting 1, 2 or 3 and got ${arguments.length}).`)}};let i="map"+t[0].toUpperCase()+t.slice(1);e.prototype[i]=function(){let u=Array.prototype.slice.call(arguments),d=u.pop(),h;if(u.length===0){let p=0;r!=="directed"&&(p+=this.undirectedSize),r!=="undirected"&&(p+=this.directedSize),h=new Array(p);let c=0;u.push((x,v,m,g,b,y,_)=>{h[c++]=d(x,v,m,g,b,y,_)})}else h=[],u.push((p,c,x,v,m,g,b)=>{h.push(d(p,c,x,v,m,g,b))});return this[o].apply(this,u),h};let s="filter"+t[0].toUpperCase()+t.slice(1);e.prototype[s]=function(){let u=Array.prototype.slice.call(arguments),d=u.pop(),h=[];return u.push((p,c,x,v,m,g,b)=>{d(p,c,x,v,m,g,b)&&h.push(p)}),this[o].apply(this,u),h};let l="reduce"+t[0].toUpperCase()+t.slice(1);e.prototype[l]=function(){let u=Array.prototype.slice.call(arguments);if(u.length<2||u.length>4)throw new H(`Graph.${l}: invalid number of arguments (expecting 2, 3 or 4 and got ${u.length}).`);if(typeof u[u.length-1]=="function"&&typeof u[u.length-2]!="function")throw new H(`Graph.${l}: missing initial value. You must provide it because the callback takes more than one argument and we cannot infer the initial value from the first iteration, as you could with a simple array.`);let d,h;u.length===2?(d=u[0],h=u[1],u=[]):u.length===3?(d=u[1],h=u[2],u=[u[0]]):u.length===4&&(d=u[2],h=u[3],u=[u[0],u[1]]);let p=h;return u.push((c,x,v,m,g,b,y)=>{p=d(p,c,x,v,m,g,b,y)}),this[o].apply(this,u),p}}function jp(e,a){let{name:t,type:r,direction:n}=a,o="find"+t[0].toUpperCase()+t.slice(1,-1);e.prototype[o]=function(l,u,d){if(r!=="mixed"&&this.type!=="mixed"&&r!==this.type)return!1;if(arguments.length===1)return d=l,ru(!0,this,r,d);if(arguments.length===2){l=""+l,d=u;let h=this._nodes.get(l);if(typeof h>"u")throw new U(`Graph.${o}: could not find the "${l}" node in the graph.`);return Ii(!0,this.multi,r==="mixed"?this.type:r,n,h,d)}if(arguments.length===3){l=""+l,u=""+u;let h=this._nodes.get(l);if(!h)throw new U(`Graph.${o}:  could not find the "${l}" source node in the graph.`);if(!this._nodes.has(u))throw new U(`Graph.${o}:  could not find the "${u}" target node in the graph.`);return Mi(!0,r,this.multi,n,h,u,d)}throw new H(`Graph.${o}: too many arguments (expecting 1, 2 or 3 and got ${arguments.length}).`)};let i="some"+t[0].toUpperCase()+t.slice(1,-1);e.prototype[i]=function(){let l=Array.prototype.slice.call(arguments),u=l.pop();return l.push((h,p,c,x,v,m,g)=>u(h,p,c,x,v,m,g)),!!this[o].apply(this,l)};let s="every"+t[0].toUpperCase()+t.slice(1,-1);e.prototype[s]=function(){let l=Array.prototype.slice.call(arguments),u=l.pop();return l.push((h,p,c,x,v,m,g)=>!u(h,p,c,x,v,m,g)),!this[o].apply(this,l)}}function Xp(e,a){let{name:t,type:r,direction:n}=a,o=t.slice(0,-1)+"Entries";e.prototype[o]=function(i,s){if(r!=="mixed"&&this.type!=="mixed"&&r!==this.type)return Wa();if(!arguments.length)return Op(this,r);if(arguments.length===1){i=""+i;let l=this._nodes.get(i);if(!l)throw new U(`Graph.${o}: could not find the "${i}" node in the graph.`);return Wp(r,n,l)}if(arguments.length===2){i=""+i,s=""+s;let l=this._nodes.get(i);if(!l)throw new U(`Graph.${o}:  could not find the "${i}" source node in the graph.`);if(!this._nodes.has(s))throw new U(`Graph.${o}:  could not find the "${s}" target node in the graph.`);return $p(r,n,l,s)}throw new H(`Graph.${o}: too many arguments (expecting 0, 1 or 2 and got ${arguments.length}).`)}}function Kp(e){Np.forEach(a=>{Vp(e,a),qp(e,a),jp(e,a),Xp(e,a)})}function zn(){this.A=null,this.B=null}function Lr(e,a,t,r,n){for(let o in r){let i=r[o],s=i.source,l=i.target,u=s===t?l:s;if(a&&a.has(u.key))continue;let d=n(u.key,u.attributes);if(e&&d)return u.key}}function zi(e,a,t,r,n){if(a!=="mixed"){if(a==="undirected")return Lr(e,null,r,r.undirected,n);if(typeof t=="string")return Lr(e,null,r,r[t],n)}let o=new zn,i;if(a!=="undirected"){if(t!=="out"){if(i=Lr(e,null,r,r.in,n),e&&i)return i;o.wrap(r.in)}if(t!=="in"){if(i=Lr(e,o,r,r.out,n),e&&i)return i;o.wrap(r.out)}}if(a!=="directed"&&(i=Lr(e,o,r,r.undirected,n),e&&i))return i}function Zp(e,a,t){if(e!=="mixed"){if(e==="undirected")return Object.keys(t.undirected);if(typeof a=="string")return Object.keys(t[a])}let r=[];return zi(!1,e,a,t,function(n){r.push(n)}),r}function Pr(e,a,t){let r=Object.keys(t),n=r.length,o=0;return{[Symbol.iterator](){return this},next(){let i=null;do{if(o>=n)return e&&e.wrap(t),{done:!0};let s=t[r[o++]],l=s.source,u=s.target;if(i=l===a?u:l,e&&e.has(i.key)){i=null;continue}}while(i===null);return{done:!1,value:{neighbor:i.key,attributes:i.attributes}}}}}function Qp(e,a,t){if(e!=="mixed"){if(e==="undirected")return Pr(null,t,t.undirected);if(typeof a=="string")return Pr(null,t,t[a])}let r=Wa(),n=new zn;return e!=="undirected"&&(a!=="out"&&(r=Lt(r,Pr(n,t,t.in))),a!=="in"&&(r=Lt(r,Pr(n,t,t.out)))),e!=="directed"&&(r=Lt(r,Pr(n,t,t.undirected))),r}function Jp(e,a){let{name:t,type:r,direction:n}=a;e.prototype[t]=function(o){if(r!=="mixed"&&this.type!=="mixed"&&r!==this.type)return[];o=""+o;let i=this._nodes.get(o);if(typeof i>"u")throw new U(`Graph.${t}: could not find the "${o}" node in the graph.`);return Zp(r==="mixed"?this.type:r,n,i)}}function em(e,a){let{name:t,type:r,direction:n}=a,o="forEach"+t[0].toUpperCase()+t.slice(1,-1);e.prototype[o]=function(u,d){if(r!=="mixed"&&this.type!=="mixed"&&r!==this.type)return;u=""+u;let h=this._nodes.get(u);if(typeof h>"u")throw new U(`Graph.${o}: could not find the "${u}" node in the graph.`);zi(!1,r==="mixed"?this.type:r,n,h,d)};let i="map"+t[0].toUpperCase()+t.slice(1);e.prototype[i]=function(u,d){let h=[];return this[o](u,(p,c)=>{h.push(d(p,c))}),h};let s="filter"+t[0].toUpperCase()+t.slice(1);e.prototype[s]=function(u,d){let h=[];return this[o](u,(p,c)=>{d(p,c)&&h.push(p)}),h};let l="reduce"+t[0].toUpperCase()+t.slice(1);e.prototype[l]=function(u,d,h){if(arguments.length<3)throw new H(`Graph.${l}: missing initial value. You must provide it because the callback takes more than one argument and we cannot infer the initial value from the first iteration, as you could with a simple array.`);let p=h;return this[o](u,(c,x)=>{p=d(p,c,x)}),p}}function tm(e,a){let{name:t,type:r,direction:n}=a,o=t[0].toUpperCase()+t.slice(1,-1),i="find"+o;e.prototype[i]=function(u,d){if(r!=="mixed"&&this.type!=="mixed"&&r!==this.type)return;u=""+u;let h=this._nodes.get(u);if(typeof h>"u")throw new U(`Graph.${i}: could not find the "${u}" node in the graph.`);return zi(!0,r==="mixed"?this.type:r,n,h,d)};let s="some"+o;e.prototype[s]=function(u,d){return!!this[i](u,d)};let l="every"+o;e.prototype[l]=function(u,d){return!this[i](u,(p,c)=>!d(p,c))}}function am(e,a){let{name:t,type:r,direction:n}=a,o=t.slice(0,-1)+"Entries";e.prototype[o]=function(i){if(r!=="mixed"&&this.type!=="mixed"&&r!==this.type)return Wa();i=""+i;let s=this._nodes.get(i);if(typeof s>"u")throw new U(`Graph.${o}: could not find the "${i}" node in the graph.`);return Qp(r==="mixed"?this.type:r,n,s)}}function rm(e){Yp.forEach(a=>{Jp(e,a),em(e,a),tm(e,a),am(e,a)})}function Ln(e,a,t,r,n){let o=r._nodes.values(),i=r.type,s,l,u,d,h,p,c;for(;s=o.next(),s.done!==!0;){let x=!1;if(l=s.value,i!=="undirected"){d=l.out;for(u in d){h=d[u];do{if(p=h.target,x=!0,c=n(l.key,p.key,l.attributes,p.attributes,h.key,h.attributes,h.undirected),e&&c)return h;h=h.next}while(h)}}if(i!=="directed"){d=l.undirected;for(u in d)if(!(a&&l.key>u)){h=d[u];do{if(p=h.target,p.key!==u&&(p=h.source),x=!0,c=n(l.key,p.key,l.attributes,p.attributes,h.key,h.attributes,h.undirected),e&&c)return h;h=h.next}while(h)}}if(t&&!x&&(c=n(l.key,null,l.attributes,null,null,null,null),e&&c))return null}}function nm(e,a){let t={key:e};return Yl(a.attributes)||(t.attributes=Re({},a.attributes)),t}function om(e,a,t){let r={key:a,source:t.source.key,target:t.target.key};return Yl(t.attributes)||(r.attributes=Re({},t.attributes)),e==="mixed"&&t.undirected&&(r.undirected=!0),r}function im(e){if(!Ne(e))throw new H('Graph.import: invalid serialized node. A serialized node should be a plain object with at least a "key" property.');if(!("key"in e))throw new H("Graph.import: serialized node is missing its key.");if("attributes"in e&&(!Ne(e.attributes)||e.attributes===null))throw new H("Graph.import: invalid attributes. Attributes should be a plain object, null or omitted.")}function sm(e){if(!Ne(e))throw new H('Graph.import: invalid serialized edge. A serialized edge should be a plain object with at least a "source" & "target" property.');if(!("source"in e))throw new H("Graph.import: serialized edge is missing its source.");if(!("target"in e))throw new H("Graph.import: serialized edge is missing its target.");if("attributes"in e&&(!Ne(e.attributes)||e.attributes===null))throw new H("Graph.import: invalid attributes. Attributes should be a plain object, null or omitted.");if("undirected"in e&&typeof e.undirected!="boolean")throw new H("Graph.import: invalid undirectedness information. Undirected should be boolean or omitted.")}function cm(e,a,t){if(t&&!Ne(t))throw new H(`Graph.addNode: invalid attributes. Expecting an object but got "${t}"`);if(a=""+a,t=t||{},e._nodes.has(a))throw new Y(`Graph.addNode: the "${a}" node already exist in the graph.`);let r=new e.NodeDataClass(a,t);return e._nodes.set(a,r),e.emit("nodeAdded",{key:a,attributes:t}),r}function Xl(e,a,t){let r=new e.NodeDataClass(a,t);return e._nodes.set(a,r),e.emit("nodeAdded",{key:a,attributes:t}),r}function nu(e,a,t,r,n,o,i,s){if(!r&&e.type==="undirected")throw new Y(`Graph.${a}: you cannot add a directed edge to an undirected graph. Use the #.addEdge or #.addUndirectedEdge instead.`);if(r&&e.type==="directed")throw new Y(`Graph.${a}: you cannot add an undirected edge to a directed graph. Use the #.addEdge or #.addDirectedEdge instead.`);if(s&&!Ne(s))throw new H(`Graph.${a}: invalid attributes. Expecting an object but got "${s}"`);if(o=""+o,i=""+i,s=s||{},!e.allowSelfLoops&&o===i)throw new Y(`Graph.${a}: source & target are the same ("${o}"), thus creating a loop explicitly forbidden by this graph 'allowSelfLoops' option set to false.`);let l=e._nodes.get(o),u=e._nodes.get(i);if(!l)throw new U(`Graph.${a}: source node "${o}" not found.`);if(!u)throw new U(`Graph.${a}: target node "${i}" not found.`);let d={key:null,undirected:r,source:o,target:i,attributes:s};if(t)n=e._edgeKeyGenerator();else if(n=""+n,e._edges.has(n))throw new Y(`Graph.${a}: the "${n}" edge already exists in the graph.`);if(!e.multi&&(r?typeof l.undirected[i]<"u":typeof l.out[i]<"u"))throw new Y(`Graph.${a}: an edge linking "${o}" to "${i}" already exists. If you really want to add multiple edges linking those nodes, you should create a multi graph by using the 'multi' option.`);let h=new Ha(r,n,l,u,s);e._edges.set(n,h);let p=o===i;return r?(l.undirectedDegree++,u.undirectedDegree++,p&&(l.undirectedLoops++,e._undirectedSelfLoopCount++)):(l.outDegree++,u.inDegree++,p&&(l.directedLoops++,e._directedSelfLoopCount++)),e.multi?h.attachMulti():h.attach(),r?e._undirectedSize++:e._directedSize++,d.key=n,e.emit("edgeAdded",d),n}function hm(e,a,t,r,n,o,i,s,l){if(!r&&e.type==="undirected")throw new Y(`Graph.${a}: you cannot merge/update a directed edge to an undirected graph. Use the #.mergeEdge/#.updateEdge or #.addUndirectedEdge instead.`);if(r&&e.type==="directed")throw new Y(`Graph.${a}: you cannot merge/update an undirected edge to a directed graph. Use the #.mergeEdge/#.updateEdge or #.addDirectedEdge instead.`);if(s){if(l){if(typeof s!="function")throw new H(`Graph.${a}: invalid updater function. Expecting a function but got "${s}"`)}else if(!Ne(s))throw new H(`Graph.${a}: invalid attributes. Expecting an object but got "${s}"`)}o=""+o,i=""+i;let u;if(l&&(u=s,s=void 0),!e.allowSelfLoops&&o===i)throw new Y(`Graph.${a}: source & target are the same ("${o}"), thus creating a loop explicitly forbidden by this graph 'allowSelfLoops' option set to false.`);let d=e._nodes.get(o),h=e._nodes.get(i),p,c;if(!t&&(p=e._edges.get(n),p)){if((p.source.key!==o||p.target.key!==i)&&(!r||p.source.key!==i||p.target.key!==o))throw new Y(`Graph.${a}: inconsistency detected when attempting to merge the "${n}" edge with "${o}" source & "${i}" target vs. ("${p.source.key}", "${p.target.key}").`);c=p}if(!c&&!e.multi&&d&&(c=r?d.undirected[i]:d.out[i]),c){let b=[c.key,!1,!1,!1];if(l?!u:!s)return b;if(l){let y=c.attributes;c.attributes=u(y),e.emit("edgeAttributesUpdated",{type:"replace",key:c.key,attributes:c.attributes})}else Re(c.attributes,s),e.emit("edgeAttributesUpdated",{type:"merge",key:c.key,attributes:c.attributes,data:s});return b}s=s||{},l&&u&&(s=u(s));let x={key:null,undirected:r,source:o,target:i,attributes:s};if(t)n=e._edgeKeyGenerator();else if(n=""+n,e._edges.has(n))throw new Y(`Graph.${a}: the "${n}" edge already exists in the graph.`);let v=!1,m=!1;d||(d=Xl(e,o,{}),v=!0,o===i&&(h=d,m=!0)),h||(h=Xl(e,i,{}),m=!0),p=new Ha(r,n,d,h,s),e._edges.set(n,p);let g=o===i;return r?(d.undirectedDegree++,h.undirectedDegree++,g&&(d.undirectedLoops++,e._undirectedSelfLoopCount++)):(d.outDegree++,h.inDegree++,g&&(d.directedLoops++,e._directedSelfLoopCount++)),e.multi?p.attachMulti():p.attach(),r?e._undirectedSize++:e._directedSize++,x.key=n,e.emit("edgeAdded",x),[n,!0,v,m]}function Ua(e,a){e._edges.delete(a.key);let{source:t,target:r,attributes:n}=a,o=a.undirected,i=t===r;o?(t.undirectedDegree--,r.undirectedDegree--,i&&(t.undirectedLoops--,e._undirectedSelfLoopCount--)):(t.outDegree--,r.inDegree--,i&&(t.directedLoops--,e._directedSelfLoopCount--)),e.multi?a.detachMulti():a.detach(),o?e._undirectedSize--:e._directedSize--,e.emit("edgeDropped",{key:a.key,attributes:n,source:t.key,target:r.key,undirected:o})}function $a(e){e.from=function(a,t){let r=Re({},a.options,t),n=new e(r);return n.import(a),n}}var Kl,Re,Fr,H,U,Y,eu,tu,fp,au,_p,Pp,Np,Yp,lm,um,jl,dm,fm,me,Pn,Fn,Nn,In,Mn,ou=Q(()=>{Kl=Ut(Oa(),1);Re=up;typeof Object.assign=="function"&&(Re=Object.assign);Fr=class extends Error{constructor(a){super(),this.name="GraphError",this.message=a}},H=class e extends Fr{constructor(a){super(a),this.name="InvalidArgumentsGraphError",typeof Error.captureStackTrace=="function"&&Error.captureStackTrace(this,e.prototype.constructor)}},U=class e extends Fr{constructor(a){super(a),this.name="NotFoundGraphError",typeof Error.captureStackTrace=="function"&&Error.captureStackTrace(this,e.prototype.constructor)}},Y=class e extends Fr{constructor(a){super(a),this.name="UsageGraphError",typeof Error.captureStackTrace=="function"&&Error.captureStackTrace(this,e.prototype.constructor)}};Zl.prototype.clear=function(){this.inDegree=0,this.outDegree=0,this.undirectedDegree=0,this.undirectedLoops=0,this.directedLoops=0,this.in={},this.out={},this.undirected={}};Ql.prototype.clear=function(){this.inDegree=0,this.outDegree=0,this.directedLoops=0,this.in={},this.out={}};Jl.prototype.clear=function(){this.undirectedDegree=0,this.undirectedLoops=0,this.undirected={}};Ha.prototype.attach=function(){let e="out",a="in";this.undirected&&(e=a="undirected");let t=this.source.key,r=this.target.key;this.source[e][r]=this,!(this.undirected&&t===r)&&(this.target[a][t]=this)};Ha.prototype.attachMulti=function(){let e="out",a="in",t=this.source.key,r=this.target.key;this.undirected&&(e=a="undirected");let n=this.source[e],o=n[r];if(typeof o>"u"){n[r]=this,this.undirected&&t===r||(this.target[a][t]=this);return}o.previous=this,this.next=o,n[r]=this,this.target[a][t]=this};Ha.prototype.detach=function(){let e=this.source.key,a=this.target.key,t="out",r="in";this.undirected&&(t=r="undirected"),delete this.source[t][a],delete this.target[r][e]};Ha.prototype.detachMulti=function(){let e=this.source.key,a=this.target.key,t="out",r="in";this.undirected&&(t=r="undirected"),this.previous===void 0?this.next===void 0?(delete this.source[t][a],delete this.target[r][e]):(this.next.previous=void 0,this.source[t][a]=this.next,this.target[r][e]=this.next):(this.previous.next=this.next,this.next!==void 0&&(this.next.previous=this.previous))};eu=0,tu=1,fp=2,au=3;_p=[{name:e=>`get${e}Attribute`,attacher:cp},{name:e=>`get${e}Attributes`,attacher:hp},{name:e=>`has${e}Attribute`,attacher:pp},{name:e=>`set${e}Attribute`,attacher:mp},{name:e=>`update${e}Attribute`,attacher:gp},{name:e=>`remove${e}Attribute`,attacher:vp},{name:e=>`replace${e}Attributes`,attacher:xp},{name:e=>`merge${e}Attributes`,attacher:bp},{name:e=>`update${e}Attributes`,attacher:yp}];Pp=[{name:e=>`get${e}Attribute`,attacher:Tp},{name:e=>`get${e}Attributes`,attacher:Ep},{name:e=>`has${e}Attribute`,attacher:wp},{name:e=>`set${e}Attribute`,attacher:Ap},{name:e=>`update${e}Attribute`,attacher:Cp},{name:e=>`remove${e}Attribute`,attacher:Rp},{name:e=>`replace${e}Attributes`,attacher:kp},{name:e=>`merge${e}Attributes`,attacher:Dp},{name:e=>`update${e}Attributes`,attacher:Lp}];Np=[{name:"edges",type:"mixed"},{name:"inEdges",type:"directed",direction:"in"},{name:"outEdges",type:"directed",direction:"out"},{name:"inboundEdges",type:"mixed",direction:"in"},{name:"outboundEdges",type:"mixed",direction:"out"},{name:"directedEdges",type:"directed"},{name:"undirectedEdges",type:"undirected"}];Yp=[{name:"neighbors",type:"mixed"},{name:"inNeighbors",type:"directed",direction:"in"},{name:"outNeighbors",type:"directed",direction:"out"},{name:"inboundNeighbors",type:"mixed",direction:"in"},{name:"outboundNeighbors",type:"mixed",direction:"out"},{name:"directedNeighbors",type:"directed"},{name:"undirectedNeighbors",type:"undirected"}];zn.prototype.wrap=function(e){this.A===null?this.A=e:this.B===null&&(this.B=e)};zn.prototype.has=function(e){return this.A!==null&&e in this.A||this.B!==null&&e in this.B};lm=dp(),um=new Set(["directed","undirected","mixed"]),jl=new Set(["domain","_events","_eventsCount","_maxListeners"]),dm=[{name:e=>`${e}Edge`,generateKey:!0},{name:e=>`${e}DirectedEdge`,generateKey:!0,type:"directed"},{name:e=>`${e}UndirectedEdge`,generateKey:!0,type:"undirected"},{name:e=>`${e}EdgeWithKey`},{name:e=>`${e}DirectedEdgeWithKey`,type:"directed"},{name:e=>`${e}UndirectedEdgeWithKey`,type:"undirected"}],fm={allowSelfLoops:!0,multi:!1,type:"mixed"};me=class e extends Kl.EventEmitter{constructor(a){if(super(),a=Re({},fm,a),typeof a.multi!="boolean")throw new H(`Graph.constructor: invalid 'multi' option. Expecting a boolean but got "${a.multi}".`);if(!um.has(a.type))throw new H(`Graph.constructor: invalid 'type' option. Should be one of "mixed", "directed" or "undirected" but got "${a.type}".`);if(typeof a.allowSelfLoops!="boolean")throw new H(`Graph.constructor: invalid 'allowSelfLoops' option. Expecting a boolean but got "${a.allowSelfLoops}".`);let t=a.type==="mixed"?Zl:a.type==="directed"?Ql:Jl;ot(this,"NodeDataClass",t);let r="geid_"+lm()+"_",n=0,o=()=>{let i;do i=r+n++;while(this._edges.has(i));return i};ot(this,"_attributes",{}),ot(this,"_nodes",new Map),ot(this,"_edges",new Map),ot(this,"_directedSize",0),ot(this,"_undirectedSize",0),ot(this,"_directedSelfLoopCount",0),ot(this,"_undirectedSelfLoopCount",0),ot(this,"_edgeKeyGenerator",o),ot(this,"_options",a),jl.forEach(i=>ot(this,i,this[i])),gt(this,"order",()=>this._nodes.size),gt(this,"size",()=>this._edges.size),gt(this,"directedSize",()=>this._directedSize),gt(this,"undirectedSize",()=>this._undirectedSize),gt(this,"selfLoopCount",()=>this._directedSelfLoopCount+this._undirectedSelfLoopCount),gt(this,"directedSelfLoopCount",()=>this._directedSelfLoopCount),gt(this,"undirectedSelfLoopCount",()=>this._undirectedSelfLoopCount),gt(this,"multi",this._options.multi),gt(this,"type",this._options.type),gt(this,"allowSelfLoops",this._options.allowSelfLoops),gt(this,"implementation",()=>"graphology")}_resetInstanceCounters(){this._directedSize=0,this._undirectedSize=0,this._directedSelfLoopCount=0,this._undirectedSelfLoopCount=0}hasNode(a){return this._nodes.has(""+a)}hasDirectedEdge(a,t){if(this.type==="undirected")return!1;if(arguments.length===1){let r=""+a,n=this._edges.get(r);return!!n&&!n.undirected}else if(arguments.length===2){a=""+a,t=""+t;let r=this._nodes.get(a);return r?r.out.hasOwnProperty(t):!1}throw new H(`Graph.hasDirectedEdge: invalid arity (${arguments.length}, instead of 1 or 2). You can either ask for an edge id or for the existence of an edge between a source & a target.`)}hasUndirectedEdge(a,t){if(this.type==="directed")return!1;if(arguments.length===1){let r=""+a,n=this._edges.get(r);return!!n&&n.undirected}else if(arguments.length===2){a=""+a,t=""+t;let r=this._nodes.get(a);return r?r.undirected.hasOwnProperty(t):!1}throw new H(`Graph.hasDirectedEdge: invalid arity (${arguments.length}, instead of 1 or 2). You can either ask for an edge id or for the existence of an edge between a source & a target.`)}hasEdge(a,t){if(arguments.length===1){let r=""+a;return this._edges.has(r)}else if(arguments.length===2){a=""+a,t=""+t;let r=this._nodes.get(a);return r?typeof r.out<"u"&&r.out.hasOwnProperty(t)||typeof r.undirected<"u"&&r.undirected.hasOwnProperty(t):!1}throw new H(`Graph.hasEdge: invalid arity (${arguments.length}, instead of 1 or 2). You can either ask for an edge id or for the existence of an edge between a source & a target.`)}directedEdge(a,t){if(this.type==="undirected")return;if(a=""+a,t=""+t,this.multi)throw new Y("Graph.directedEdge: this method is irrelevant with multigraphs since there might be multiple edges between source & target. See #.directedEdges instead.");let r=this._nodes.get(a);if(!r)throw new U(`Graph.directedEdge: could not find the "${a}" source node in the graph.`);if(!this._nodes.has(t))throw new U(`Graph.directedEdge: could not find the "${t}" target node in the graph.`);let n=r.out&&r.out[t]||void 0;if(n)return n.key}undirectedEdge(a,t){if(this.type==="directed")return;if(a=""+a,t=""+t,this.multi)throw new Y("Graph.undirectedEdge: this method is irrelevant with multigraphs since there might be multiple edges between source & target. See #.undirectedEdges instead.");let r=this._nodes.get(a);if(!r)throw new U(`Graph.undirectedEdge: could not find the "${a}" source node in the graph.`);if(!this._nodes.has(t))throw new U(`Graph.undirectedEdge: could not find the "${t}" target node in the graph.`);let n=r.undirected&&r.undirected[t]||void 0;if(n)return n.key}edge(a,t){if(this.multi)throw new Y("Graph.edge: this method is irrelevant with multigraphs since there might be multiple edges between source & target. See #.edges instead.");a=""+a,t=""+t;let r=this._nodes.get(a);if(!r)throw new U(`Graph.edge: could not find the "${a}" source node in the graph.`);if(!this._nodes.has(t))throw new U(`Graph.edge: could not find the "${t}" target node in the graph.`);let n=r.out&&r.out[t]||r.undirected&&r.undirected[t]||void 0;if(n)return n.key}areDirectedNeighbors(a,t){a=""+a,t=""+t;let r=this._nodes.get(a);if(!r)throw new U(`Graph.areDirectedNeighbors: could not find the "${a}" node in the graph.`);return this.type==="undirected"?!1:t in r.in||t in r.out}areOutNeighbors(a,t){a=""+a,t=""+t;let r=this._nodes.get(a);if(!r)throw new U(`Graph.areOutNeighbors: could not find the "${a}" node in the graph.`);return this.type==="undirected"?!1:t in r.out}areInNeighbors(a,t){a=""+a,t=""+t;let r=this._nodes.get(a);if(!r)throw new U(`Graph.areInNeighbors: could not find the "${a}" node in the graph.`);return this.type==="undirected"?!1:t in r.in}areUndirectedNeighbors(a,t){a=""+a,t=""+t;let r=this._nodes.get(a);if(!r)throw new U(`Graph.areUndirectedNeighbors: could not find the "${a}" node in the graph.`);return this.type==="directed"?!1:t in r.undirected}areNeighbors(a,t){a=""+a,t=""+t;let r=this._nodes.get(a);if(!r)throw new U(`Graph.areNeighbors: could not find the "${a}" node in the graph.`);return this.type!=="undirected"&&(t in r.in||t in r.out)||this.type!=="directed"&&t in r.undirected}areInboundNeighbors(a,t){a=""+a,t=""+t;let r=this._nodes.get(a);if(!r)throw new U(`Graph.areInboundNeighbors: could not find the "${a}" node in the graph.`);return this.type!=="undirected"&&t in r.in||this.type!=="directed"&&t in r.undirected}areOutboundNeighbors(a,t){a=""+a,t=""+t;let r=this._nodes.get(a);if(!r)throw new U(`Graph.areOutboundNeighbors: could not find the "${a}" node in the graph.`);return this.type!=="undirected"&&t in r.out||this.type!=="directed"&&t in r.undirected}inDegree(a){a=""+a;let t=this._nodes.get(a);if(!t)throw new U(`Graph.inDegree: could not find the "${a}" node in the graph.`);return this.type==="undirected"?0:t.inDegree}outDegree(a){a=""+a;let t=this._nodes.get(a);if(!t)throw new U(`Graph.outDegree: could not find the "${a}" node in the graph.`);return this.type==="undirected"?0:t.outDegree}directedDegree(a){a=""+a;let t=this._nodes.get(a);if(!t)throw new U(`Graph.directedDegree: could not find the "${a}" node in the graph.`);return this.type==="undirected"?0:t.inDegree+t.outDegree}undirectedDegree(a){a=""+a;let t=this._nodes.get(a);if(!t)throw new U(`Graph.undirectedDegree: could not find the "${a}" node in the graph.`);return this.type==="directed"?0:t.undirectedDegree}inboundDegree(a){a=""+a;let t=this._nodes.get(a);if(!t)throw new U(`Graph.inboundDegree: could not find the "${a}" node in the graph.`);let r=0;return this.type!=="directed"&&(r+=t.undirectedDegree),this.type!=="undirected"&&(r+=t.inDegree),r}outboundDegree(a){a=""+a;let t=this._nodes.get(a);if(!t)throw new U(`Graph.outboundDegree: could not find the "${a}" node in the graph.`);let r=0;return this.type!=="directed"&&(r+=t.undirectedDegree),this.type!=="undirected"&&(r+=t.outDegree),r}degree(a){a=""+a;let t=this._nodes.get(a);if(!t)throw new U(`Graph.degree: could not find the "${a}" node in the graph.`);let r=0;return this.type!=="directed"&&(r+=t.undirectedDegree),this.type!=="undirected"&&(r+=t.inDegree+t.outDegree),r}inDegreeWithoutSelfLoops(a){a=""+a;let t=this._nodes.get(a);if(!t)throw new U(`Graph.inDegreeWithoutSelfLoops: could not find the "${a}" node in the graph.`);return this.type==="undirected"?0:t.inDegree-t.directedLoops}outDegreeWithoutSelfLoops(a){a=""+a;let t=this._nodes.get(a);if(!t)throw new U(`Graph.outDegreeWithoutSelfLoops: could not find the "${a}" node in the graph.`);return this.type==="undirected"?0:t.outDegree-t.directedLoops}directedDegreeWithoutSelfLoops(a){a=""+a;let t=this._nodes.get(a);if(!t)throw new U(`Graph.directedDegreeWithoutSelfLoops: could not find the "${a}" node in the graph.`);return this.type==="undirected"?0:t.inDegree+t.outDegree-t.directedLoops*2}undirectedDegreeWithoutSelfLoops(a){a=""+a;let t=this._nodes.get(a);if(!t)throw new U(`Graph.undirectedDegreeWithoutSelfLoops: could not find the "${a}" node in the graph.`);return this.type==="directed"?0:t.undirectedDegree-t.undirectedLoops*2}inboundDegreeWithoutSelfLoops(a){a=""+a;let t=this._nodes.get(a);if(!t)throw new U(`Graph.inboundDegreeWithoutSelfLoops: could not find the "${a}" node in the graph.`);let r=0,n=0;return this.type!=="directed"&&(r+=t.undirectedDegree,n+=t.undirectedLoops*2),this.type!=="undirected"&&(r+=t.inDegree,n+=t.directedLoops),r-n}outboundDegreeWithoutSelfLoops(a){a=""+a;let t=this._nodes.get(a);if(!t)throw new U(`Graph.outboundDegreeWithoutSelfLoops: could not find the "${a}" node in the graph.`);let r=0,n=0;return this.type!=="directed"&&(r+=t.undirectedDegree,n+=t.undirectedLoops*2),this.type!=="undirected"&&(r+=t.outDegree,n+=t.directedLoops),r-n}degreeWithoutSelfLoops(a){a=""+a;let t=this._nodes.get(a);if(!t)throw new U(`Graph.degreeWithoutSelfLoops: could not find the "${a}" node in the graph.`);let r=0,n=0;return this.type!=="directed"&&(r+=t.undirectedDegree,n+=t.undirectedLoops*2),this.type!=="undirected"&&(r+=t.inDegree+t.outDegree,n+=t.directedLoops*2),r-n}source(a){a=""+a;let t=this._edges.get(a);if(!t)throw new U(`Graph.source: could not find the "${a}" edge in the graph.`);return t.source.key}target(a){a=""+a;let t=this._edges.get(a);if(!t)throw new U(`Graph.target: could not find the "${a}" edge in the graph.`);return t.target.key}extremities(a){a=""+a;let t=this._edges.get(a);if(!t)throw new U(`Graph.extremities: could not find the "${a}" edge in the graph.`);return[t.source.key,t.target.key]}opposite(a,t){a=""+a,t=""+t;let r=this._edges.get(t);if(!r)throw new U(`Graph.opposite: could not find the "${t}" edge in the graph.`);let n=r.source.key,o=r.target.key;if(a===n)return o;if(a===o)return n;throw new U(`Graph.opposite: the "${a}" node is not attached to the "${t}" edge (${n}, ${o}).`)}hasExtremity(a,t){a=""+a,t=""+t;let r=this._edges.get(a);if(!r)throw new U(`Graph.hasExtremity: could not find the "${a}" edge in the graph.`);return r.source.key===t||r.target.key===t}isUndirected(a){a=""+a;let t=this._edges.get(a);if(!t)throw new U(`Graph.isUndirected: could not find the "${a}" edge in the graph.`);return t.undirected}isDirected(a){a=""+a;let t=this._edges.get(a);if(!t)throw new U(`Graph.isDirected: could not find the "${a}" edge in the graph.`);return!t.undirected}isSelfLoop(a){a=""+a;let t=this._edges.get(a);if(!t)throw new U(`Graph.isSelfLoop: could not find the "${a}" edge in the graph.`);return t.source===t.target}addNode(a,t){return cm(this,a,t).key}mergeNode(a,t){if(t&&!Ne(t))throw new H(`Graph.mergeNode: invalid attributes. Expecting an object but got "${t}"`);a=""+a,t=t||{};let r=this._nodes.get(a);return r?(t&&(Re(r.attributes,t),this.emit("nodeAttributesUpdated",{type:"merge",key:a,attributes:r.attributes,data:t})),[a,!1]):(r=new this.NodeDataClass(a,t),this._nodes.set(a,r),this.emit("nodeAdded",{key:a,attributes:t}),[a,!0])}updateNode(a,t){if(t&&typeof t!="function")throw new H(`Graph.updateNode: invalid updater function. Expecting a function but got "${t}"`);a=""+a;let r=this._nodes.get(a);if(r){if(t){let o=r.attributes;r.attributes=t(o),this.emit("nodeAttributesUpdated",{type:"replace",key:a,attributes:r.attributes})}return[a,!1]}let n=t?t({}):{};return r=new this.NodeDataClass(a,n),this._nodes.set(a,r),this.emit("nodeAdded",{key:a,attributes:n}),[a,!0]}dropNode(a){a=""+a;let t=this._nodes.get(a);if(!t)throw new U(`Graph.dropNode: could not find the "${a}" node in the graph.`);let r;if(this.type!=="undirected"){for(let n in t.out){r=t.out[n];do Ua(this,r),r=r.next;while(r)}for(let n in t.in){r=t.in[n];do Ua(this,r),r=r.next;while(r)}}if(this.type!=="directed")for(let n in t.undirected){r=t.undirected[n];do Ua(this,r),r=r.next;while(r)}this._nodes.delete(a),this.emit("nodeDropped",{key:a,attributes:t.attributes})}dropEdge(a){let t;if(arguments.length>1){let r=""+arguments[0],n=""+arguments[1];if(t=it(this,r,n,this.type),!t)throw new U(`Graph.dropEdge: could not find the "${r}" -> "${n}" edge in the graph.`)}else if(a=""+a,t=this._edges.get(a),!t)throw new U(`Graph.dropEdge: could not find the "${a}" edge in the graph.`);return Ua(this,t),this}dropDirectedEdge(a,t){if(arguments.length<2)throw new Y("Graph.dropDirectedEdge: it does not make sense to try and drop a directed edge by key. What if the edge with this key is undirected? Use #.dropEdge for this purpose instead.");if(this.multi)throw new Y("Graph.dropDirectedEdge: cannot use a {source,target} combo when dropping an edge in a MultiGraph since we cannot infer the one you want to delete as there could be multiple ones.");a=""+a,t=""+t;let r=it(this,a,t,"directed");if(!r)throw new U(`Graph.dropDirectedEdge: could not find a "${a}" -> "${t}" edge in the graph.`);return Ua(this,r),this}dropUndirectedEdge(a,t){if(arguments.length<2)throw new Y("Graph.dropUndirectedEdge: it does not make sense to drop a directed edge by key. What if the edge with this key is undirected? Use #.dropEdge for this purpose instead.");if(this.multi)throw new Y("Graph.dropUndirectedEdge: cannot use a {source,target} combo when dropping an edge in a MultiGraph since we cannot infer the one you want to delete as there could be multiple ones.");let r=it(this,a,t,"undirected");if(!r)throw new U(`Graph.dropUndirectedEdge: could not find a "${a}" -> "${t}" edge in the graph.`);return Ua(this,r),this}clear(){this._edges.clear(),this._nodes.clear(),this._resetInstanceCounters(),this.emit("cleared")}clearEdges(){let a=this._nodes.values(),t;for(;t=a.next(),t.done!==!0;)t.value.clear();this._edges.clear(),this._resetInstanceCounters(),this.emit("edgesCleared")}getAttribute(a){return this._attributes[a]}getAttributes(){return this._attributes}hasAttribute(a){return this._attributes.hasOwnProperty(a)}setAttribute(a,t){return this._attributes[a]=t,this.emit("attributesUpdated",{type:"set",attributes:this._attributes,name:a}),this}updateAttribute(a,t){if(typeof t!="function")throw new H("Graph.updateAttribute: updater should be a function.");let r=this._attributes[a];return this._attributes[a]=t(r),this.emit("attributesUpdated",{type:"set",attributes:this._attributes,name:a}),this}removeAttribute(a){return delete this._attributes[a],this.emit("attributesUpdated",{type:"remove",attributes:this._attributes,name:a}),this}replaceAttributes(a){if(!Ne(a))throw new H("Graph.replaceAttributes: provided attributes are not a plain object.");return this._attributes=a,this.emit("attributesUpdated",{type:"replace",attributes:this._attributes}),this}mergeAttributes(a){if(!Ne(a))throw new H("Graph.mergeAttributes: provided attributes are not a plain object.");return Re(this._attributes,a),this.emit("attributesUpdated",{type:"merge",attributes:this._attributes,data:a}),this}updateAttributes(a){if(typeof a!="function")throw new H("Graph.updateAttributes: provided updater is not a function.");return this._attributes=a(this._attributes),this.emit("attributesUpdated",{type:"update",attributes:this._attributes}),this}updateEachNodeAttributes(a,t){if(typeof a!="function")throw new H("Graph.updateEachNodeAttributes: expecting an updater function.");if(t&&!ql(t))throw new H("Graph.updateEachNodeAttributes: invalid hints. Expecting an object having the following shape: {attributes?: [string]}");let r=this._nodes.values(),n,o;for(;n=r.next(),n.done!==!0;)o=n.value,o.attributes=a(o.key,o.attributes);this.emit("eachNodeAttributesUpdated",{hints:t||null})}updateEachEdgeAttributes(a,t){if(typeof a!="function")throw new H("Graph.updateEachEdgeAttributes: expecting an updater function.");if(t&&!ql(t))throw new H("Graph.updateEachEdgeAttributes: invalid hints. Expecting an object having the following shape: {attributes?: [string]}");let r=this._edges.values(),n,o,i,s;for(;n=r.next(),n.done!==!0;)o=n.value,i=o.source,s=o.target,o.attributes=a(o.key,o.attributes,i.key,s.key,i.attributes,s.attributes,o.undirected);this.emit("eachEdgeAttributesUpdated",{hints:t||null})}forEachAdjacencyEntry(a){if(typeof a!="function")throw new H("Graph.forEachAdjacencyEntry: expecting a callback.");Ln(!1,!1,!1,this,a)}forEachAdjacencyEntryWithOrphans(a){if(typeof a!="function")throw new H("Graph.forEachAdjacencyEntryWithOrphans: expecting a callback.");Ln(!1,!1,!0,this,a)}forEachAssymetricAdjacencyEntry(a){if(typeof a!="function")throw new H("Graph.forEachAssymetricAdjacencyEntry: expecting a callback.");Ln(!1,!0,!1,this,a)}forEachAssymetricAdjacencyEntryWithOrphans(a){if(typeof a!="function")throw new H("Graph.forEachAssymetricAdjacencyEntryWithOrphans: expecting a callback.");Ln(!1,!0,!0,this,a)}nodes(){return Array.from(this._nodes.keys())}forEachNode(a){if(typeof a!="function")throw new H("Graph.forEachNode: expecting a callback.");let t=this._nodes.values(),r,n;for(;r=t.next(),r.done!==!0;)n=r.value,a(n.key,n.attributes)}findNode(a){if(typeof a!="function")throw new H("Graph.findNode: expecting a callback.");let t=this._nodes.values(),r,n;for(;r=t.next(),r.done!==!0;)if(n=r.value,a(n.key,n.attributes))return n.key}mapNodes(a){if(typeof a!="function")throw new H("Graph.mapNode: expecting a callback.");let t=this._nodes.values(),r,n,o=new Array(this.order),i=0;for(;r=t.next(),r.done!==!0;)n=r.value,o[i++]=a(n.key,n.attributes);return o}someNode(a){if(typeof a!="function")throw new H("Graph.someNode: expecting a callback.");let t=this._nodes.values(),r,n;for(;r=t.next(),r.done!==!0;)if(n=r.value,a(n.key,n.attributes))return!0;return!1}everyNode(a){if(typeof a!="function")throw new H("Graph.everyNode: expecting a callback.");let t=this._nodes.values(),r,n;for(;r=t.next(),r.done!==!0;)if(n=r.value,!a(n.key,n.attributes))return!1;return!0}filterNodes(a){if(typeof a!="function")throw new H("Graph.filterNodes: expecting a callback.");let t=this._nodes.values(),r,n,o=[];for(;r=t.next(),r.done!==!0;)n=r.value,a(n.key,n.attributes)&&o.push(n.key);return o}reduceNodes(a,t){if(typeof a!="function")throw new H("Graph.reduceNodes: expecting a callback.");if(arguments.length<2)throw new H("Graph.reduceNodes: missing initial value. You must provide it because the callback takes more than one argument and we cannot infer the initial value from the first iteration, as you could with a simple array.");let r=t,n=this._nodes.values(),o,i;for(;o=n.next(),o.done!==!0;)i=o.value,r=a(r,i.key,i.attributes);return r}nodeEntries(){let a=this._nodes.values();return{[Symbol.iterator](){return this},next(){let t=a.next();if(t.done)return t;let r=t.value;return{value:{node:r.key,attributes:r.attributes},done:!1}}}}export(){let a=new Array(this._nodes.size),t=0;this._nodes.forEach((n,o)=>{a[t++]=nm(o,n)});let r=new Array(this._edges.size);return t=0,this._edges.forEach((n,o)=>{r[t++]=om(this.type,o,n)}),{options:{type:this.type,multi:this.multi,allowSelfLoops:this.allowSelfLoops},attributes:this.getAttributes(),nodes:a,edges:r}}import(a,t=!1){if(a instanceof e)return a.forEachNode((l,u)=>{t?this.mergeNode(l,u):this.addNode(l,u)}),a.forEachEdge((l,u,d,h,p,c,x)=>{t?x?this.mergeUndirectedEdgeWithKey(l,d,h,u):this.mergeDirectedEdgeWithKey(l,d,h,u):x?this.addUndirectedEdgeWithKey(l,d,h,u):this.addDirectedEdgeWithKey(l,d,h,u)}),this;if(!Ne(a))throw new H("Graph.import: invalid argument. Expecting a serialized graph or, alternatively, a Graph instance.");if(a.attributes){if(!Ne(a.attributes))throw new H("Graph.import: invalid attributes. Expecting a plain object.");t?this.mergeAttributes(a.attributes):this.replaceAttributes(a.attributes)}let r,n,o,i,s;if(a.nodes){if(o=a.nodes,!Array.isArray(o))throw new H("Graph.import: invalid nodes. Expecting an array.");for(r=0,n=o.length;r<n;r++){i=o[r],im(i);let{key:l,attributes:u}=i;t?this.mergeNode(l,u):this.addNode(l,u)}}if(a.edges){let l=!1;if(this.type==="undirected"&&(l=!0),o=a.edges,!Array.isArray(o))throw new H("Graph.import: invalid edges. Expecting an array.");for(r=0,n=o.length;r<n;r++){s=o[r],sm(s);let{source:u,target:d,attributes:h,undirected:p=l}=s,c;"key"in s?(c=t?p?this.mergeUndirectedEdgeWithKey:this.mergeDirectedEdgeWithKey:p?this.addUndirectedEdgeWithKey:this.addDirectedEdgeWithKey,c.call(this,s.key,u,d,h)):(c=t?p?this.mergeUndirectedEdge:this.mergeDirectedEdge:p?this.addUndirectedEdge:this.addDirectedEdge,c.call(this,u,d,h))}}return this}nullCopy(a){let t=new e(Re({},this._options,a));return t.replaceAttributes(Re({},this.getAttributes())),t}emptyCopy(a){let t=this.nullCopy(a);return this._nodes.forEach((r,n)=>{let o=Re({},r.attributes);r=new t.NodeDataClass(n,o),t._nodes.set(n,r)}),t}copy(a){if(a=a||{},typeof a.type=="string"&&a.type!==this.type&&a.type!=="mixed")throw new Y(`Graph.copy: cannot create an incompatible copy from "${this.type}" type to "${a.type}" because this would mean losing information about the current graph.`);if(typeof a.multi=="boolean"&&a.multi!==this.multi&&a.multi!==!0)throw new Y("Graph.copy: cannot create an incompatible copy by downgrading a multi graph to a simple one because this would mean losing information about the current graph.");if(typeof a.allowSelfLoops=="boolean"&&a.allowSelfLoops!==this.allowSelfLoops&&a.allowSelfLoops!==!0)throw new Y("Graph.copy: cannot create an incompatible copy from a graph allowing self loops to one that does not because this would mean losing information about the current graph.");let t=this.emptyCopy(a),r=this._edges.values(),n,o;for(;n=r.next(),n.done!==!0;)o=n.value,nu(t,"copy",!1,o.undirected,o.key,o.source.key,o.target.key,Re({},o.attributes));return t}toJSON(){return this.export()}toString(){return"[object Graph]"}inspect(){let a={};this._nodes.forEach((o,i)=>{a[i]=o.attributes});let t={},r={};this._edges.forEach((o,i)=>{let s=o.undirected?"--":"->",l="",u=o.source.key,d=o.target.key,h;o.undirected&&u>d&&(h=u,u=d,d=h);let p=`(${u})${s}(${d})`;i.startsWith("geid_")?this.multi&&(typeof r[p]>"u"?r[p]=0:r[p]++,l+=`${r[p]}. `):l+=`[${i}]: `,l+=p,t[l]=o.attributes});let n={};for(let o in this)this.hasOwnProperty(o)&&!jl.has(o)&&typeof this[o]!="function"&&typeof o!="symbol"&&(n[o]=this[o]);return n.attributes=this._attributes,n.nodes=a,n.edges=t,ot(n,"constructor",this.constructor),n}};typeof Symbol<"u"&&(me.prototype[Symbol.for("nodejs.util.inspect.custom")]=me.prototype.inspect);dm.forEach(e=>{["add","merge","update"].forEach(a=>{let t=e.name(a),r=a==="add"?nu:hm;e.generateKey?me.prototype[t]=function(n,o,i){return r(this,t,!0,(e.type||this.type)==="undirected",null,n,o,i,a==="update")}:me.prototype[t]=function(n,o,i,s){return r(this,t,!1,(e.type||this.type)==="undirected",n,o,i,s,a==="update")}})});Sp(me);Fp(me);Kp(me);rm(me);Pn=class extends me{constructor(a){let t=Re({type:"directed"},a);if("multi"in t&&t.multi!==!1)throw new H("DirectedGraph.from: inconsistent indication that the graph should be multi in given options!");if(t.type!=="directed")throw new H('DirectedGraph.from: inconsistent "'+t.type+'" type in given options!');super(t)}},Fn=class extends me{constructor(a){let t=Re({type:"undirected"},a);if("multi"in t&&t.multi!==!1)throw new H("UndirectedGraph.from: inconsistent indication that the graph should be multi in given options!");if(t.type!=="undirected")throw new H('UndirectedGraph.from: inconsistent "'+t.type+'" type in given options!');super(t)}},Nn=class extends me{constructor(a){let t=Re({multi:!0},a);if("multi"in t&&t.multi!==!0)throw new H("MultiGraph.from: inconsistent indication that the graph should be simple in given options!");super(t)}},In=class extends me{constructor(a){let t=Re({type:"directed",multi:!0},a);if("multi"in t&&t.multi!==!0)throw new H("MultiDirectedGraph.from: inconsistent indication that the graph should be simple in given options!");if(t.type!=="directed")throw new H('MultiDirectedGraph.from: inconsistent "'+t.type+'" type in given options!');super(t)}},Mn=class extends me{constructor(a){let t=Re({type:"undirected",multi:!0},a);if("multi"in t&&t.multi!==!0)throw new H("MultiUndirectedGraph.from: inconsistent indication that the graph should be simple in given options!");if(t.type!=="undirected")throw new H('MultiUndirectedGraph.from: inconsistent "'+t.type+'" type in given options!');super(t)}};$a(me);$a(Pn);$a(Fn);$a(Nn);$a(In);$a(Mn);me.Graph=me;me.DirectedGraph=Pn;me.UndirectedGraph=Fn;me.MultiGraph=Nn;me.MultiDirectedGraph=In;me.MultiUndirectedGraph=Mn;me.InvalidArgumentsGraphError=H;me.NotFoundGraphError=U;me.UsageGraphError=Y});function On(e,a){(a==null||a>e.length)&&(a=e.length);for(var t=0,r=Array(a);t<a;t++)r[t]=e[t];return r}function Un(e,a){if(e){if(typeof e=="string")return On(e,a);var t={}.toString.call(e).slice(8,-1);return t==="Object"&&e.constructor&&(t=e.constructor.name),t==="Map"||t==="Set"?Array.from(e):t==="Arguments"||/^(?:Ui|I)nt(?:8|16|32)(?:Clamped)?Array$/.test(t)?On(e,a):void 0}}function pm(e){if(Array.isArray(e))return e}function mm(e,a){var t=e==null?null:typeof Symbol<"u"&&e[Symbol.iterator]||e["@@iterator"];if(t!=null){var r,n,o,i,s=[],l=!0,u=!1;try{if(o=(t=t.call(e)).next,a===0){if(Object(t)!==t)return;l=!1}else for(;!(l=(r=o.call(t)).done)&&(s.push(r.value),s.length!==a);l=!0);}catch(d){u=!0,n=d}finally{try{if(!l&&t.return!=null&&(i=t.return(),Object(i)!==i))return}finally{if(u)throw n}}return s}}function gm(){throw new TypeError(`Invalid attempt to destructure non-iterable instance.
In order to be iterable, non-array objects must have a [Symbol.iterator]() method.`)}function le(e,a){return pm(e)||mm(e,a)||Un(e,a)||gm()}function B(e,a){var t=typeof Symbol<"u"&&e[Symbol.iterator]||e["@@iterator"];if(!t){if(Array.isArray(e)||(t=Un(e))||a&&e&&typeof e.length=="number"){t&&(e=t);var r=0,n=function(){};return{s:n,n:function(){return r>=e.length?{done:!0}:{done:!1,value:e[r++]}},e:function(l){throw l},f:n}}throw new TypeError(`Invalid attempt to iterate non-iterable instance.
In order to be iterable, non-array objects must have a [Symbol.iterator]() method.`)}var o,i=!0,s=!1;return{s:function(){t=t.call(e)},n:function(){var l=t.next();return i=l.done,l},e:function(l){s=!0,o=l},f:function(){try{i||t.return==null||t.return()}finally{if(s)throw o}}}}function st(){return Float32Array.of(1,0,0,0,1,0,0,0,1)}function Gn(e,a,t){return e[0]=a,e[4]=typeof t=="number"?t:a,e}function iu(e,a){var t=Math.sin(a),r=Math.cos(a);return e[0]=r,e[1]=t,e[3]=-t,e[4]=r,e}function su(e,a,t){return e[6]=a,e[7]=t,e}function jt(e,a){var t=e[0],r=e[1],n=e[2],o=e[3],i=e[4],s=e[5],l=e[6],u=e[7],d=e[8],h=a[0],p=a[1],c=a[2],x=a[3],v=a[4],m=a[5],g=a[6],b=a[7],y=a[8];return e[0]=h*t+p*o+c*l,e[1]=h*r+p*i+c*u,e[2]=h*n+p*s+c*d,e[3]=x*t+v*o+m*l,e[4]=x*r+v*i+m*u,e[5]=x*n+v*s+m*d,e[6]=g*t+b*o+y*l,e[7]=g*r+b*i+y*u,e[8]=g*n+b*s+y*d,e}function Gi(e,a){var t=Math.cos(a),r=Math.sin(a);return{x:t*e.x+r*e.y,y:-r*e.x+t*e.y}}function qa(e,a){var t=arguments.length>2&&arguments[2]!==void 0?arguments[2]:1,r=e[0],n=e[1],o=e[3],i=e[4],s=e[6],l=e[7],u=a.x,d=a.y;return{x:u*r+d*o+s*t,y:u*n+d*i+l*t}}function vm(e,a){var t=e.height/e.width,r=a.height/a.width;return t<1&&r>1||t>1&&r<1?1:Math.min(Math.max(r,1/r),Math.max(1/t,t))}function Xt(e,a,t,r,n){var o=e.angle,i=e.ratio,s=e.x,l=e.y,u=a.width,d=a.height,h=st(),p=Math.min(u,d)-2*r,c=vm(a,t);return n?(jt(h,su(st(),s,l)),jt(h,Gn(st(),i)),jt(h,iu(st(),o)),jt(h,Gn(st(),u/p/2/c,d/p/2/c))):(jt(h,Gn(st(),2*(p/u)*c,2*(p/d)*c)),jt(h,iu(st(),-o)),jt(h,Gn(st(),1/i)),jt(h,su(st(),-s,-l))),h}function lu(e,a,t){var r=qa(e,{x:Math.cos(a.angle),y:Math.sin(a.angle)},0),n=r.x,o=r.y;return 1/Math.sqrt(Math.pow(n,2)+Math.pow(o,2))/t.width}function Bi(e,a,t,r,n){var o=Math.floor(a/n*r),i=Math.floor(e.drawingBufferHeight/n-t/n*r);return[o,i]}function Wn(e){var a=0,t=0,r=0,n=1,o=e.toLowerCase();if(o==="transparent")return{r:0,g:0,b:0,a:0};if(o in Ir)return Wn(Ir[o]);if(e[0]==="#")e.length===4?(a=parseInt(e.charAt(1)+e.charAt(1),16),t=parseInt(e.charAt(2)+e.charAt(2),16),r=parseInt(e.charAt(3)+e.charAt(3),16)):(a=parseInt(e.charAt(1)+e.charAt(2),16),t=parseInt(e.charAt(3)+e.charAt(4),16),r=parseInt(e.charAt(5)+e.charAt(6),16)),e.length===9&&(n=parseInt(e.charAt(7)+e.charAt(8),16)/255);else if(xm.test(e)){var i=e.match(bm);i&&(a=+i[1],t=+i[2],r=+i[3],i[4]&&(n=+i[4]))}return{r:a,g:t,b:r,a:n}}function fu(e){var a=arguments.length>1&&arguments[1]!==void 0?arguments[1]:!1,t=Wn(e),r=t.r,n=t.g,o=t.b,i=t.a;return a?[r/255*i,n/255*i,o/255*i,i]:[r/255,n/255,o/255,i]}function ym(e,a,t,r,n){return Bn[0]=r<<24|t<<16|a<<8|e,n&&(Bn[0]=Bn[0]&4278190079),du[0]}function lt(e){if(e=e.toLowerCase(),typeof Va[e]<"u")return Va[e];var a=Wn(e),t=a.r,r=a.g,n=a.b,o=a.a;o=o*255|0;var i=ym(t,r,n,o,!0);return Va[e]=i,i}function Kt(e,a){du[0]=lt(e);var t=Bn[0];a&&(t=t|16777216);var r=t&255,n=t>>8&255,o=t>>16&255,i=t>>24&255;return[r,n,o,i]}function ja(e){var a=e>>>8&255,t=e>>>16&255,r=e>>>24&255,n=e&255;return(n<<24|r<<16|t<<8|a)>>>0}function Oi(e,a,t,r){return(t<<24|a<<16|e<<8|r)>>>0}function cu(e,a,t,r,n,o){var i=Bi(e,t,r,n,o),s=le(i,2),l=s[0],u=s[1],d=new Uint8Array(4);e.bindFramebuffer(e.FRAMEBUFFER,a),e.readPixels(l,u,1,1,e.RGBA,e.UNSIGNED_BYTE,d);var h=le(d,4),p=h[0],c=h[1],x=h[2],v=h[3];return[p,c,x,v]}function hu(e){var a=Wn(e),t=a.r,r=a.g,n=a.b,o=a.a,i=(t/255).toFixed(6),s=(r/255).toFixed(6),l=(n/255).toFixed(6),u=o.toFixed(6);return"vec4(".concat(i,", ").concat(s,", ").concat(l,", ").concat(u,")")}var Ir,uu,Bn,du,xm,bm,Va,Nr,Ft=Q(()=>{Ir={black:"#000000",silver:"#C0C0C0",gray:"#808080",grey:"#808080",white:"#FFFFFF",maroon:"#800000",red:"#FF0000",purple:"#800080",fuchsia:"#FF00FF",green:"#008000",lime:"#00FF00",olive:"#808000",yellow:"#FFFF00",navy:"#000080",blue:"#0000FF",teal:"#008080",aqua:"#00FFFF",darkblue:"#00008B",mediumblue:"#0000CD",darkgreen:"#006400",darkcyan:"#008B8B",deepskyblue:"#00BFFF",darkturquoise:"#00CED1",mediumspringgreen:"#00FA9A",springgreen:"#00FF7F",cyan:"#00FFFF",midnightblue:"#191970",dodgerblue:"#1E90FF",lightseagreen:"#20B2AA",forestgreen:"#228B22",seagreen:"#2E8B57",darkslategray:"#2F4F4F",darkslategrey:"#2F4F4F",limegreen:"#32CD32",mediumseagreen:"#3CB371",turquoise:"#40E0D0",royalblue:"#4169E1",steelblue:"#4682B4",darkslateblue:"#483D8B",mediumturquoise:"#48D1CC",indigo:"#4B0082",darkolivegreen:"#556B2F",cadetblue:"#5F9EA0",cornflowerblue:"#6495ED",rebeccapurple:"#663399",mediumaquamarine:"#66CDAA",dimgray:"#696969",dimgrey:"#696969",slateblue:"#6A5ACD",olivedrab:"#6B8E23",slategray:"#708090",slategrey:"#708090",lightslategray:"#778899",lightslategrey:"#778899",mediumslateblue:"#7B68EE",lawngreen:"#7CFC00",chartreuse:"#7FFF00",aquamarine:"#7FFFD4",skyblue:"#87CEEB",lightskyblue:"#87CEFA",blueviolet:"#8A2BE2",darkred:"#8B0000",darkmagenta:"#8B008B",saddlebrown:"#8B4513",darkseagreen:"#8FBC8F",lightgreen:"#90EE90",mediumpurple:"#9370DB",darkviolet:"#9400D3",palegreen:"#98FB98",darkorchid:"#9932CC",yellowgreen:"#9ACD32",sienna:"#A0522D",brown:"#A52A2A",darkgray:"#A9A9A9",darkgrey:"#A9A9A9",lightblue:"#ADD8E6",greenyellow:"#ADFF2F",paleturquoise:"#AFEEEE",lightsteelblue:"#B0C4DE",powderblue:"#B0E0E6",firebrick:"#B22222",darkgoldenrod:"#B8860B",mediumorchid:"#BA55D3",rosybrown:"#BC8F8F",darkkhaki:"#BDB76B",mediumvioletred:"#C71585",indianred:"#CD5C5C",peru:"#CD853F",chocolate:"#D2691E",tan:"#D2B48C",lightgray:"#D3D3D3",lightgrey:"#D3D3D3",thistle:"#D8BFD8",orchid:"#DA70D6",goldenrod:"#DAA520",palevioletred:"#DB7093",crimson:"#DC143C",gainsboro:"#DCDCDC",plum:"#DDA0DD",burlywood:"#DEB887",lightcyan:"#E0FFFF",lavender:"#E6E6FA",darksalmon:"#E9967A",violet:"#EE82EE",palegoldenrod:"#EEE8AA",lightcoral:"#F08080",khaki:"#F0E68C",aliceblue:"#F0F8FF",honeydew:"#F0FFF0",azure:"#F0FFFF",sandybrown:"#F4A460",wheat:"#F5DEB3",beige:"#F5F5DC",whitesmoke:"#F5F5F5",mintcream:"#F5FFFA",ghostwhite:"#F8F8FF",salmon:"#FA8072",antiquewhite:"#FAEBD7",linen:"#FAF0E6",lightgoldenrodyellow:"#FAFAD2",oldlace:"#FDF5E6",magenta:"#FF00FF",deeppink:"#FF1493",orangered:"#FF4500",tomato:"#FF6347",hotpink:"#FF69B4",coral:"#FF7F50",darkorange:"#FF8C00",lightsalmon:"#FFA07A",orange:"#FFA500",lightpink:"#FFB6C1",pink:"#FFC0CB",gold:"#FFD700",peachpuff:"#FFDAB9",navajowhite:"#FFDEAD",moccasin:"#FFE4B5",bisque:"#FFE4C4",mistyrose:"#FFE4E1",blanchedalmond:"#FFEBCD",papayawhip:"#FFEFD5",lavenderblush:"#FFF0F5",seashell:"#FFF5EE",cornsilk:"#FFF8DC",lemonchiffon:"#FFFACD",floralwhite:"#FFFAF0",snow:"#FFFAFA",lightyellow:"#FFFFE0",ivory:"#FFFFF0"},uu=new Int8Array(4),Bn=new Int32Array(uu.buffer,0,1),du=new Float32Array(uu.buffer,0,1),xm=/^\s*rgba?\s*\(/,bm=/^\s*rgba?\s*\(\s*([0-9]*)\s*,\s*([0-9]*)\s*,\s*([0-9]*)(?:\s*,\s*(.*)?)?\)\s*$/;Va={};for(Nr in Ir)Va[Nr]=lt(Ir[Nr]),Va[Ir[Nr]]=Va[Nr]});function _m(e,a){if(typeof e!="object"||!e)return e;var t=e[Symbol.toPrimitive];if(t!==void 0){var r=t.call(e,a||"default");if(typeof r!="object")return r;throw new TypeError("@@toPrimitive must return a primitive value.")}return(a==="string"?String:Number)(e)}function gu(e){var a=_m(e,"string");return typeof a=="symbol"?a:a+""}function A(e,a,t){return(a=gu(a))in e?Object.defineProperty(e,a,{value:t,enumerable:!0,configurable:!0,writable:!0}):e[a]=t,e}function pu(e,a){var t=Object.keys(e);if(Object.getOwnPropertySymbols){var r=Object.getOwnPropertySymbols(e);a&&(r=r.filter(function(n){return Object.getOwnPropertyDescriptor(e,n).enumerable})),t.push.apply(t,r)}return t}function O(e){for(var a=1;a<arguments.length;a++){var t=arguments[a]!=null?arguments[a]:{};a%2?pu(Object(t),!0).forEach(function(r){A(e,r,t[r])}):Object.getOwnPropertyDescriptors?Object.defineProperties(e,Object.getOwnPropertyDescriptors(t)):pu(Object(t)).forEach(function(r){Object.defineProperty(e,r,Object.getOwnPropertyDescriptor(t,r))})}return e}function re(e,a){if(!(e instanceof a))throw new TypeError("Cannot call a class as a function")}function mu(e,a){for(var t=0;t<a.length;t++){var r=a[t];r.enumerable=r.enumerable||!1,r.configurable=!0,"value"in r&&(r.writable=!0),Object.defineProperty(e,gu(r.key),r)}}function ne(e,a,t){return a&&mu(e.prototype,a),t&&mu(e,t),Object.defineProperty(e,"prototype",{writable:!1}),e}function pa(e){return pa=Object.setPrototypeOf?Object.getPrototypeOf.bind():function(a){return a.__proto__||Object.getPrototypeOf(a)},pa(e)}function vu(){try{var e=!Boolean.prototype.valueOf.call(Reflect.construct(Boolean,[],function(){}))}catch{}return(vu=function(){return!!e})()}function Sm(e){if(e===void 0)throw new ReferenceError("this hasn't been initialised - super() hasn't been called");return e}function Tm(e,a){if(a&&(typeof a=="object"||typeof a=="function"))return a;if(a!==void 0)throw new TypeError("Derived constructors may only return object or undefined");return Sm(e)}function _e(e,a,t){return a=pa(a),Tm(e,vu()?Reflect.construct(a,t||[],pa(e).constructor):a.apply(e,t))}function Ui(e,a){return Ui=Object.setPrototypeOf?Object.setPrototypeOf.bind():function(t,r){return t.__proto__=r,t},Ui(e,a)}function Se(e,a){if(typeof a!="function"&&a!==null)throw new TypeError("Super expression must either be null or a function");e.prototype=Object.create(a&&a.prototype,{constructor:{value:e,writable:!0,configurable:!0}}),Object.defineProperty(e,"prototype",{writable:!1}),a&&Ui(e,a)}function Em(e){if(Array.isArray(e))return On(e)}function wm(e){if(typeof Symbol<"u"&&e[Symbol.iterator]!=null||e["@@iterator"]!=null)return Array.from(e)}function Am(){throw new TypeError(`Invalid attempt to spread non-iterable instance.
In order to be iterable, non-array objects must have a [Symbol.iterator]() method.`)}function K(e){return Em(e)||wm(e)||Un(e)||Am()}function se(e){"@babel/helpers - typeof";return se=typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?function(a){return typeof a}:function(a){return a&&typeof Symbol=="function"&&a.constructor===Symbol&&a!==Symbol.prototype?"symbol":typeof a},se(e)}function Nt(e){return se(e)==="object"&&e!==null&&"attribute"in e}function xu(){var e=`
float sdf_circle(vec2 uv, float size) {
  return length(uv) - size;
}
`;return{name:"circle",glsl:e,uniforms:[]}}function bu(e){var a,t=WebGL2RenderingContext,r=t.UNSIGNED_BYTE,n=(a=e?.color)!==null&&a!==void 0?a:{attribute:"color"};if(!Nt(n)){var o=n,i=`
vec4 layer_fill() {
  return `.concat(hu(o),`;
}
`);return{name:"fill",uniforms:[],attributes:[],glsl:i}}var s=n.attribute,l=`
vec4 layer_fill(vec4 v_fillColor) {
  return v_fillColor;
}
`;return{name:"fill",uniforms:[],attributes:[{name:"fillColor",size:4,type:r,normalized:!0,source:s}],glsl:l}}function Cm(e,a){if(typeof e=="string"){var t=fu(e).map(function(u){return u.toFixed(6)}),r=le(t,4),n=r[0],o=r[1],i=r[2],s=r[3];return{glsl:"vec4(".concat(n,", ").concat(o,", ").concat(i,", ").concat(s,")"),attributes:[],needsNodeColors:!1}}if("node"in e&&e.node)return{glsl:e.node==="source"?"v_sourceColor":"v_targetColor",attributes:[],needsNodeColors:!0};var l=e;return{glsl:"v_".concat(a),attributes:[{name:"a_".concat(a),size:4,type:WebGL2RenderingContext.UNSIGNED_BYTE,normalized:!0,source:l.attribute,defaultValue:l.default}],needsNodeColors:!1}}function ma(e){var a=e?.color;if(a===void 0){var t=`
// Plain solid color layer
vec4 layer_plain(EdgeContext ctx) {
  return v_color;
}
`;return{name:"plain",glsl:t,uniforms:[],attributes:[]}}var r=Cm(a,"plainColor"),n=`
// Plain solid color layer
vec4 layer_plain(EdgeContext ctx) {
  return `.concat(r.glsl,`;
}
`);return{name:"plain",glsl:n,uniforms:[],attributes:r.attributes,needsNodeColors:r.needsNodeColors}}function yu(){var e=`
// Position at parameter t \u2208 [0, 1]
vec2 path_straight_position(float t, vec2 source, vec2 target) {
  return mix(source, target, t);
}

// Total length of the path (analytical - more efficient than sampling)
float path_straight_length(vec2 source, vec2 target) {
  return length(target - source);
}
`;return{name:"straight",segments:1,minBodyLengthRatio:0,linearParameterization:!0,glsl:e,uniforms:[],attributes:[]}}function _u(e){var a=e??{},t=a.segments,r=t===void 0?32:t,n=`
const float LOOP_PI = 3.141592653589793;

float loopWorldRadius() {
  float nodeWorldRadius = v_sourceNodeSize * u_correctionRatio / u_sizeRatio;
  return max(v_loopRadius * nodeWorldRadius, 0.001);
}

// Cubic B\xE9zier with P0 = P3 = source.
// Control points extend outward orthogonal to the node surface at exit/entry angles.
vec2 path_loop_position(float t, vec2 source, vec2 target) {
  float R = loopWorldRadius();
  float angle = v_loopAngle + (v_loopFixedOrientation > 0.5 ? u_cameraAngle : 0.0);
  float halfSpread = v_loopSpread * 0.5;

  float exitAngle = angle - halfSpread;
  float entryAngle = angle + halfSpread;

  // Control point distance: at t=0.5 the B\xE9zier reaches 0.75 * cpDist * cos(halfSpread)
  // from source. Solve for cpDist so the loop tip reaches exactly R.
  float cpDist = R / (0.75 * cos(halfSpread));

  vec2 cp1 = source + cpDist * vec2(cos(exitAngle), sin(exitAngle));
  vec2 cp2 = source + cpDist * vec2(cos(entryAngle), sin(entryAngle));

  float u = 1.0 - t;
  vec2 d1 = cp1 - source;
  vec2 d2 = cp2 - source;
  return source + 3.0 * t * u * (u * d1 + t * d2);
}

// Approximate arc length via chord sampling
float path_loop_length(vec2 source, vec2 target) {
  float len = 0.0;
  vec2 prev = path_loop_position(0.0, source, target);
  const int STEPS = 16;
  for (int i = 1; i <= STEPS; i++) {
    float t = float(i) / float(STEPS);
    vec2 cur = path_loop_position(t, source, target);
    len += length(cur - prev);
    prev = cur;
  }
  return len;
}
`;return{name:"loop",segments:r,glsl:n,needsNodeSize:!0,uniforms:[],attributes:[{name:"loopRadius",size:1,type:WebGL2RenderingContext.FLOAT},{name:"loopAngle",size:1,type:WebGL2RenderingContext.FLOAT},{name:"loopSpread",size:1,type:WebGL2RenderingContext.FLOAT},{name:"loopFixedOrientation",size:1,type:WebGL2RenderingContext.FLOAT}],variables:{loopRadius:{type:"number",default:4},loopAngle:{type:"number",default:Math.PI/4},loopSpread:{type:"number",default:80*Math.PI/180},loopFixedOrientation:{type:"number",default:0}},spread:{variable:"loopRadius",compute:function(i){return i+4}}}}var ga=Q(()=>{Ft()});function Su(e){return se(e)==="object"&&"glsl"in e&&!("attributes"in e)}function Tu(e){return se(e)==="object"&&"glsl"in e&&!("attributes"in e)}var Mr,Xa,Hn,$n,Vn,Eu,qn=Q(()=>{ga();Mr={shapes:[xu()],variables:{},layers:[bu()],label:{},backdrop:{},labelAttachments:{}},Xa={paths:[yu(),_u()],extremities:[],variables:{},layers:[ma()],defaultHead:"none",defaultTail:"none",label:{}},Hn=["nodes","topNodes"],$n=["edges","topEdges"],Vn=[].concat($n,Hn),Eu={nodes:Mr,edges:Xa,depthLayers:K(Vn)}});function jn(e){return e?typeof e=="function"?e:Wi[e]:Wi.linear}var Rm,km,Dm,Lm,Pm,Fm,Nm,Im,Mm,zm,Wi,Hi=Q(()=>{Rm=function(a){return a},km=function(a){return a*a},Dm=function(a){return a*(2-a)},Lm=function(a){return(a*=2)<1?.5*a*a:-.5*(--a*(a-2)-1)},Pm=function(a){return a*a*a},Fm=function(a){return--a*a*a+1},Nm=function(a){return(a*=2)<1?.5*a*a*a:.5*((a-=2)*a*a+2)},Im=function(a){return a===0?0:Math.pow(2,10*(a-1))},Mm=function(a){return a===1?1:1-Math.pow(2,-10*a)},zm=function(a){return a===0?0:a===1?1:a<.5?Math.pow(2,10*(2*a-1))/2:(2-Math.pow(2,-10*(2*a-1)))/2},Wi={linear:Rm,quadraticIn:km,quadraticOut:Dm,quadraticInOut:Lm,cubicIn:Pm,cubicOut:Fm,cubicInOut:Nm,exponentialIn:Im,exponentialOut:Mm,exponentialInOut:zm}});function Vi(e){return se(e)==="object"&&e!==null&&"attribute"in e}function Ru(e){return typeof e=="function"}function ku(e){return se(e)==="object"&&e!==null&&"when"in e&&typeof e.when=="function"&&"then"in e}function Du(e){return se(e)==="object"&&e!==null&&"whenState"in e&&"then"in e}function Lu(e){return se(e)==="object"&&e!==null&&"whenData"in e&&"then"in e}function Pu(e){return O(O({},Gm),e)}function Fu(e){return O(O({},Bm),e)}function qi(e){return O(O({},Om),e)}function Hm(e){return"min"in e||"max"in e||"minValue"in e||"maxValue"in e||"easing"in e}function $m(e){return"dict"in e}function Yn(e,a){return typeof e=="string"?a[e]===!0:Array.isArray(e)?e.every(function(t){return a[t]===!0}):se(e)==="object"&&e!==null?Object.entries(e).every(function(t){var r=le(t,2),n=r[0],o=r[1];return a[n]===o}):!1}function Vm(e,a){var t=a[e.attribute];return t===void 0?e.defaultValue:t}function qm(e,a,t){var r,n,o,i,s=a[e.attribute];if(s===void 0)return e.defaultValue;var l=Number(s);if(isNaN(l))return e.defaultValue;if(e.min===void 0&&e.max===void 0)return l;var u=(r=e.minValue)!==null&&r!==void 0?r:l,d=(n=e.maxValue)!==null&&n!==void 0?n:l;if(d===u){var h;return(h=e.min)!==null&&h!==void 0?h:l}var p=(l-u)/(d-u);p=Math.max(0,Math.min(1,p));var c=jn(e.easing);p=c(p);var x=(o=e.min)!==null&&o!==void 0?o:0,v=(i=e.max)!==null&&i!==void 0?i:1;return x+p*(v-x)}function jm(e,a){var t=a[e.attribute];if(t===void 0)return e.defaultValue;var r=String(t);return r in e.dict?e.dict[r]:e.defaultValue}function Xm(e,a,t){return $m(e)?jm(e,a):Hm(e)?qm(e,a):Vm(e,a)}function Nu(e,a){return typeof e=="string"?!!a[e]:Array.isArray(e)?e.every(function(t){return!!a[t]}):se(e)==="object"&&e!==null?Object.entries(e).every(function(t){var r=le(t,2),n=r[0],o=r[1];return a[n]===o}):!1}function Xn(e,a,t,r,n,o){if(e==null)return o;if(se(e)!=="object"&&typeof e!="function")return e;if(ku(e)){var i=e.when(a,t,r,n)?e.then:e.else;return i===void 0?o:Xn(i,a,t,r,n,o)}if(Du(e)){var s=Yn(e.whenState,t)?e.then:e.else;return s===void 0?o:Xn(s,a,t,r,n,o)}if(Lu(e)){var l=Nu(e.whenData,a)?e.then:e.else;return l===void 0?o:Xn(l,a,t,r,n,o)}if(Ru(e)){var u=e(a,t,r,n);return u??o}if(Vi(e)){var d=Xm(e,a);return d??o}return e}function vt(e){if(e==null)return"static";if(ku(e))return"graph-state";if(Du(e)){var a=vt(e.then),t=e.else!==void 0?vt(e.else):"static";return ut("item-state",ut(a,t))}if(Lu(e)){var r=vt(e.then),n=e.else!==void 0?vt(e.else):"static";return ut(r,n)}return Ru(e)?"graph-state":(Vi(e),"static")}function ut(e,a){return e==="graph-state"||a==="graph-state"?"graph-state":e==="item-state"||a==="item-state"?"item-state":"static"}function ji(e){if(!e)return{dependency:"static",xAttribute:null,yAttribute:null};var a=Array.isArray(e)?e:[e],t="static",r=null,n=null,o=B(a),i;try{for(o.s();!(i=o.n()).done;){var s=i.value;if("matchData"in s&&"cases"in s)for(var l=s.cases,u=0,d=Object.values(l);u<d.length;u++)for(var h=d[u],p=0,c=Object.values(h);p<c.length;p++){var x=c[p];t=ut(t,vt(x))}else if("matchState"in s&&"cases"in s){t=ut(t,"item-state");for(var v=s.cases,m=0,g=Object.values(v);m<g.length;m++)for(var b=g[m],y=0,_=Object.values(b);y<_.length;y++){var T=_[y];t=ut(t,vt(T))}}else if("when"in s&&"then"in s)t="graph-state";else if("whenState"in s){t=ut(t,"item-state");var S=s.then;if(S&&se(S)==="object")for(var E=0,w=Object.values(S);E<w.length;E++){var k=w[E];t=ut(t,vt(k))}var C=s.else;if(C&&se(C)==="object")for(var N=0,R=Object.values(C);N<R.length;N++){var I=R[N];t=ut(t,vt(I))}}else if("whenData"in s){var L=s.then;if(L&&se(L)==="object")for(var P=0,z=Object.values(L);P<z.length;P++){var M=z[P];t=ut(t,vt(M))}var F=s.else;if(F&&se(F)==="object")for(var D=0,G=Object.values(F);D<G.length;D++){var W=G[D];t=ut(t,vt(W))}}else for(var $=0,J=Object.entries(s);$<J.length;$++){var X=le(J[$],2),Z=X[0],$e=X[1];if(!Ki.has(Z)&&(t=ut(t,vt($e)),(Z==="x"||Z==="y")&&Vi($e))){var De=$e.attribute;Z==="x"&&!r&&(r=De),Z==="y"&&!n&&(n=De)}}}}catch(Ve){o.e(Ve)}finally{o.f()}return{dependency:t,xAttribute:r,yAttribute:n}}function Ka(e,a,t,r,n,o,i){for(var s in a){var l;if(!Ki.has(s)){var u=(l=e[s])!==null&&l!==void 0?l:i[s];e[s]=Xn(a[s],t,r,n,o,u)}}"depth"in a&&!("labelDepth"in a)&&(e.labelDepth=e.depth)}function Iu(e,a,t,r,n,o,i){var s=B(a),l;try{for(s.s();!(l=s.n()).done;){var u=l.value;if("matchData"in u&&"cases"in u){var d,h=String((d=t[u.matchData])!==null&&d!==void 0?d:""),p=u.cases;h in p&&Ka(e,p[h],t,r,n,o,i)}else if("matchState"in u&&"cases"in u){var c,x=String((c=r[u.matchState])!==null&&c!==void 0?c:""),v=u.cases;x in v&&Ka(e,v[x],t,r,n,o,i)}else if("when"in u&&"then"in u){var m=u.when;if(!m(t,r,n,o))continue;Ka(e,u.then,t,r,n,o,i)}else if("whenState"in u&&"then"in u){if(!Yn(u.whenState,r))continue;Ka(e,u.then,t,r,n,o,i)}else if("whenData"in u&&"then"in u){if(!Nu(u.whenData,t))continue;Ka(e,u.then,t,r,n,o,i)}else Ka(e,u,t,r,n,o,i)}}catch(g){s.e(g)}finally{s.f()}}function Yi(e,a,t,r,n,o){for(var i=o||{},s=i,l=0,u=wu.length;l<u;l++)s[wu[l]]=Km[l];if(s.x=void 0,s.y=void 0,s.labelBackgroundColor=void 0,s.labelBackgroundPadding=void 0,s.labelCursor=void 0,!e){var d,h,p,c,x;return s.x=(d=a.x)!==null&&d!==void 0?d:0,s.y=(h=a.y)!==null&&h!==void 0?h:0,i.size=(p=a.size)!==null&&p!==void 0?p:10,i.color=(c=a.color)!==null&&c!==void 0?c:"#666",i.label=(x=a.label)!==null&&x!==void 0?x:"",i}var v=Array.isArray(e)?e:[e];return Iu(s,v,a,t,r,n,It),i}function Zi(e,a,t,r,n,o){for(var i=o||{},s=i,l=0,u=Au.length;l<u;l++)s[Au[l]]=Ym[l];if(!e){var d,h,p;return i.size=(d=a.size)!==null&&d!==void 0?d:1,i.color=(h=a.color)!==null&&h!==void 0?h:"#ccc",i.label=(p=a.label)!==null&&p!==void 0?p:"",i}var c=Array.isArray(e)?e:[e];return Iu(s,c,a,t,r,n,Xi),typeof s.labelPosition=="number"&&(s.labelPosition=void 0),i}function Zm(e,a,t){var r,n;if(e==null)return t;if(typeof e=="function")return(r=e(a))!==null&&r!==void 0?r:t;if(se(e)==="object"&&"when"in e){var o,i=e,s=i.when(a),l=s?i.then:i.else;return l===void 0?t:typeof l=="function"?(o=l(a))!==null&&o!==void 0?o:t:l??t}if(se(e)==="object"&&"whenState"in e){var u,d=e,h=Yn(d.whenState,a),p=h?d.then:d.else;return p===void 0?t:typeof p=="function"?(u=p(a))!==null&&u!==void 0?u:t:p??t}return(n=e)!==null&&n!==void 0?n:t}function Qi(e,a){var t={};if(!e)return t;var r=Array.isArray(e)?e:[e],n=B(r),o;try{for(n.s();!(o=n.n()).done;){var i=o.value;if("when"in i&&"then"in i){var s=i.when(a),l=s?i.then:i.else;l&&se(l)==="object"&&$i(t,l,a)}else if("whenState"in i&&"then"in i){var u=Yn(i.whenState,a),d=u?i.then:i.else;d&&se(d)==="object"&&$i(t,d,a)}else $i(t,i,a)}}catch(h){n.e(h)}finally{n.f()}return t}function $i(e,a,t){for(var r=0,n=Object.entries(a);r<n.length;r++){var o=le(n[r],2),i=o[0],s=o[1];Ki.has(i)||(e[i]=Zm(s,t))}}var Cu,Gm,Bm,Om,Um,Wm,Kn,It,Xi,Ki,wu,Km,Au,Ym,Zn,Mu,zu=Q(()=>{ga();Cu=Ut(Oa());qn();Ft();Hi();Gm={isHovered:!1,isLabelHovered:!1,isHidden:!1,isHighlighted:!1,isDragged:!1},Bm={isHovered:!1,isLabelHovered:!1,isHidden:!1,isHighlighted:!1,parallelIndex:0,parallelCount:1},Om={isIdle:!0,isPanning:!1,isZooming:!1,isDragging:!1,hasHovered:!1,hasHighlighted:!1};Um={x:{attribute:"x"},y:{attribute:"y"},size:{whenState:"isHovered",then:{attribute:"size",defaultValue:12},else:{attribute:"size",defaultValue:10}},color:{attribute:"color",defaultValue:"#666"},label:{attribute:"label"},visibility:{whenState:"isHidden",then:"hidden",else:"visible"},labelVisibility:{whenState:"isHovered",then:"visible",else:"auto"},backdropVisibility:{whenState:"isHovered",then:"visible",else:"hidden"},backdropColor:"#ffffff",backdropShadowColor:"rgba(0, 0, 0, 0.5)",backdropShadowBlur:12,backdropPadding:6},Wm={size:{attribute:"size",defaultValue:1},color:{attribute:"color",defaultValue:"#ccc"},label:{attribute:"label"},visibility:{whenState:"isHidden",then:"hidden",else:"visible"}},Kn={nodes:O(O({},Um),{},{depth:{whenState:"isHovered",then:"topNodes",else:"nodes"}}),edges:O(O({},Wm),{},{depth:{whenState:["isHighlighted","isHovered"],then:"topEdges",else:"edges"}})};It={size:10,color:"#666",opacity:1,shape:"circle",rotationAlignment:"viewport",labelRotationAlignment:"viewport",visibility:"visible",depth:"nodes",zIndex:0,label:"",labelColor:"#000",labelSize:12,labelFont:"sans-serif",labelVisibility:"auto",labelPosition:"right",labelAngle:0,labelDepth:"nodes",backdropVisibility:"hidden",backdropColor:"transparent",backdropShadowColor:"transparent",backdropShadowBlur:0,backdropPadding:0,backdropBorderColor:"transparent",backdropBorderWidth:0,backdropCornerRadius:0,backdropLabelPadding:-1,backdropArea:"both",labelAttachment:null,labelAttachmentPlacement:"below"},Xi={size:1,color:"#ccc",opacity:1,path:"straight",selfLoopPath:"loop",parallelSpread:.25,tail:"none",head:"none",visibility:"visible",depth:"edges",zIndex:0,label:"",labelColor:"#666",labelVisibility:"auto",labelDepth:"edges"},Ki=new Set(["when","whenState","whenData","then","else"]),wu=Object.keys(It),Km=Object.values(It),Au=Object.keys(Xi),Ym=Object.values(Xi);Zn=(function(e){function a(){var t;return re(this,a),t=_e(this,a),t.rawEmitter=t,t}return Se(a,e),ne(a)})(Cu.EventEmitter),Mu=Eu});function Ji(e,a){var t=a.size;if(t!==0){var r=e.length;e.length+=t;var n=0;a.forEach(function(o){e[r+n]=o,n++})}}function Gu(e){e=e||{};for(var a=0,t=arguments.length<=1?0:arguments.length-1;a<t;a++){var r=a+1<1||arguments.length<=a+1?void 0:arguments[a+1];r&&Object.assign(e,r)}return e}function Ya(e,a){for(var t in a)if(Object.prototype.hasOwnProperty.call(a,t)&&a[t]!==e[t])return!0;return!1}function Bu(e,a){var t=e,r=a;for(var n in t)if(Object.prototype.hasOwnProperty.call(t,n)&&t[n]!==r[n])return!1;for(var o in r)if(Object.prototype.hasOwnProperty.call(r,o)&&r[o]!==t[o])return!1;return!0}function va(e,a,t){t?e.add(a):e.delete(a)}var es=Q(()=>{});var ts=Do((TT,Ou)=>{Ou.exports=function(a){return a!==null&&typeof a=="object"&&typeof a.addUndirectedEdgeWithKey=="function"&&typeof a.dropNode=="function"&&typeof a.multi=="boolean"}});function Yt(e){return e.labelVisibility==="visible"&&e.visibility!=="hidden"}function as(e){return e.backdropVisibility==="visible"&&e.visibility!=="hidden"}function Qn(e){return[e.rotationAlignment==="graph"?1:0,e.labelRotationAlignment==="graph"?1:0]}function rs(e,a,t){var r=e[a];if(r)for(var n=0;n<r.length;n++){var o=r[n];if(!(t<o.offset||t>=o.offset+o.count)){if(o.count===1)r.splice(n,1);else if(t===o.offset)o.offset++,o.count--;else if(t===o.offset+o.count-1)o.count--;else{var i=t+1,s=o.offset+o.count-i;o.count=t-o.offset,r.splice(n+1,0,{offset:i,count:s})}return}}}function ns(e,a,t){if(!e[a]){e[a]=[{offset:t,count:1}];return}for(var r=e[a],n=r.length,o=0;o<r.length;o++)if(t<r[o].offset){n=o;break}var i=n>0?r[n-1]:null,s=n<r.length?r[n]:null,l=i&&i.offset+i.count===t,u=s&&t+1===s.offset;l&&u?(i.count+=1+s.count,r.splice(n,1)):l?i.count++:u?(s.offset--,s.count++):r.splice(n,0,{offset:t,count:1})}function Hu(e){if(!(0,Uu.default)(e))throw new Error("Sigma: invalid graph instance.")}function Jn(e){var a=le(e.x,2),t=a[0],r=a[1],n=le(e.y,2),o=n[0],i=n[1],s=Math.max(r-t,i-o),l=(r+t)/2,u=(i+o)/2;(s===0||Math.abs(s)===1/0||isNaN(s))&&(s=1),isNaN(l)&&(l=0),isNaN(u)&&(u=0);var d=function(p){return{x:.5+(p.x-l)/s,y:.5+(p.y-u)/s}};return d.applyTo=function(h){h.x=.5+(h.x-l)/s,h.y=.5+(h.y-u)/s},d.inverse=function(h){return{x:l+s*(h.x-.5),y:u+s*(h.y-.5)}},d.ratio=s,d}var Uu,Wu,$u=Q(()=>{Uu=Ut(ts());Ft();Wu={easing:"quadraticInOut",duration:150}});function to(e){if(typeof e.labelDensity!="number"||e.labelDensity<0)throw new Error("Settings: invalid `labelDensity`. Expecting a positive number.");var a=e.minCameraRatio,t=e.maxCameraRatio;if(typeof a=="number"&&typeof t=="number"&&t<a)throw new Error("Settings: invalid camera ratio boundaries. Expecting `maxCameraRatio` to be greater than `minCameraRatio`.")}function Vu(e){return Gu({},eo,e)}var eo,qu=Q(()=>{es();eo={hideEdgesOnMove:!1,hideLabelsOnMove:!1,renderLabels:!0,renderEdgeLabels:!1,edgeLabelAnchors:"nodeLabels",enableEdgeEvents:!1,nodeLabelEvents:!1,edgeLabelEvents:!1,pickingDownSizingRatio:2,nodePickingPadding:0,edgePickingPadding:4,labelPickingPadding:10,stagePadding:30,minEdgeThickness:1.7,antiAliasingFeather:1,antialiasEdges:!0,antialiasNodes:!0,dragTimeout:100,draggedEventsTolerance:3,inertiaDuration:200,inertiaRatio:3,zoomDuration:250,zoomingRatio:1.7,doubleClickTimeout:300,doubleClickZoomingRatio:2.2,doubleClickZoomingDuration:200,tapMoveTolerance:10,zoomToSizeRatioFunction:Math.sqrt,itemSizesReference:"positions",autoRescale:!0,autoRescaleContent:"positions",enableNodeDrag:!1,getDraggedNodes:function(a){return[a]},dragPositionToAttributes:null,labelDensity:1,labelGridCellSize:100,labelRenderedSizeThreshold:6,labelPixelSnapping:!0,minCameraRatio:null,maxCameraRatio:null,enableCameraZooming:!0,enableCameraPanning:!0,enableCameraRotation:!0,enableCameraMouseRotation:!0,cameraPanBoundaries:null,gestureTarget:"graph",sharedGestureWheelMessage:"Use Ctrl + scroll to zoom the graph",sharedGestureAppleWheelMessage:"Use \u2318 + scroll to zoom the graph",sharedGestureTouchMessage:"Use two fingers to move the graph",allowInvalidContainer:!1,DEBUG_displayPickingLayer:!1,DEBUG_logShaders:!1,DEBUG_logRenderStats:!1,DEBUG_gpuTimerQueries:!1}});function ao(e){for(var a="normal",t="normal",r=e.trim(),n=r.split(/\s+/),o=0,i=0;i<n.length;i++){var s=n[i].toLowerCase();if(Qm.has(s))t=s,o=i+1;else if(Jm.has(s)||/^\d{3}$/.test(s))a=s,o=i+1;else if(s==="normal")o=i+1;else break}var l=n.slice(o).join(" ");return{family:l||r,weight:a,style:t}}function Za(e,a,t){var r=document.createElement(e);if(a)for(var n in a)r.style[n]=a[n];if(t)for(var o in t)r.setAttribute(o,t[o]);return r}function zr(){return typeof window.devicePixelRatio<"u"?window.devicePixelRatio:1}var Qm,Jm,os=Q(()=>{Qm=new Set(["italic","oblique"]),Jm=new Set(["bold","bolder","lighter"])});function eg(e){var a=e.type===WebGL2RenderingContext.FLOAT&&!e.normalized,t=e.type===WebGL2RenderingContext.UNSIGNED_BYTE&&e.size===4&&e.normalized;if(!a&&!t)throw new Error('Attribute "'.concat(e.name,'" is invalid: only non-normalized FLOAT and normalized UNSIGNED_BYTE with size 4 are supported.'));return e.normalized?1:e.size}function is(e){var a=0;return e.forEach(function(t){return a+=eg(t)}),a}function rd(e,a,t){var r=e==="VERTEX"?a.VERTEX_SHADER:a.FRAGMENT_SHADER,n=a.createShader(r);if(n===null)throw new Error("loadShader: error while creating the shader");a.shaderSource(n,t),a.compileShader(n);var o=a.getShaderParameter(n,a.COMPILE_STATUS);if(!o){var i=a.getShaderInfoLog(n);throw a.deleteShader(n),new Error(`loadShader: error while compiling the shader:
`.concat(i,`
`).concat(t))}return n}function ls(e,a){return rd("VERTEX",e,a)}function us(e,a){return rd("FRAGMENT",e,a)}function ds(e,a){var t=e.createProgram();if(t===null)throw new Error("loadProgram: error while creating the program.");var r,n;for(r=0,n=a.length;r<n;r++)e.attachShader(t,a[r]);e.linkProgram(t);var o=e.getProgramParameter(t,e.LINK_STATUS);if(!o){var i=e.getProgramInfoLog(t);throw e.deleteProgram(t),new Error("loadProgram: error while linking the program: ".concat(i))}return t}function ju(e){var a=e.gl,t=e.buffer,r=e.program,n=e.vertexShader,o=e.fragmentShader;a.deleteShader(n),a.deleteShader(o),a.deleteProgram(r),a.deleteBuffer(t)}function we(e){return e%1===0?e.toFixed(1):e.toString()}function od(e,a){var t,r=(t=e.variables)===null||t===void 0||(t=t[a.source||a.name.replace(/^a_/,"")])===null||t===void 0?void 0:t.default,n=typeof r=="number"?r:typeof a.defaultValue=="number"?a.defaultValue:0;return we(n)}function uo(e,a,t){var r,n=arguments.length>3&&arguments[3]!==void 0?arguments[3]:function(i){return"v_".concat(i.name.replace(/^a_/,""))},o=[a,t].concat(K(e.uniforms.filter(function(i){return i.type==="float"}).map(function(i){var s;return we((s=i.value)!==null&&s!==void 0?s:0)})),K(((r=e.attributes)!==null&&r!==void 0?r:[]).map(n)));return"sdf_".concat(e.name,"(").concat(o.join(", "),")")}function ag(e){var a,t=e.name,r=e.uniforms.filter(function(i){return i.type==="float"&&i.value!==void 0&&i.value!==0}).map(function(i){return"".concat(i.name.replace("u_",""),"=").concat(i.value)}).sort(),n=((a=e.attributes)!==null&&a!==void 0?a:[]).map(function(i){var s;return"".concat(i.name,"@").concat((s=i.source)!==null&&s!==void 0?s:"","=").concat(od(e,i))}),o=[].concat(K(r),K(n));return o.length>0&&(t+="#"+o.join("#")),t}function rg(e){var a=ag(e);if(!lo.has(a)){var t={},r=B(e.uniforms),n;try{for(r.s();!(n=r.n()).done;){var o=n.value;o.type==="float"&&o.value!==void 0&&(t[o.name]=o.value)}}catch(i){r.e(i)}finally{r.f()}lo.set(a,{shape:e,uniformValues:t,slug:a}),nd.set(a,tg++)}return a}function Wr(e){var a;return(a=nd.get(e))!==null&&a!==void 0?a:-1}function id(e){var a=[],t=new Set,r=new Set,n=/mat2 rotate2D\(float angle\)\s*\{[^}]+\}/,o=B(e),i;try{for(o.s();!(i=o.n()).done;){var s=i.value;if(!r.has(s.name)){r.add(s.name);var l=s.glsl;n.test(l)&&(t.has("rotate2D")?l=l.replace(n,""):t.add("rotate2D")),a.push(l)}}}catch(u){o.e(u)}finally{o.f()}return a.join(`
`)}function ng(){return id(Array.from(lo.values()).map(function(e){return e.shape}))}function og(e){var a=Array.from(lo.entries());if(a.length===0)return`
float querySDF(int shapeId, vec2 uv, float size) {
  return length(uv) - size;
}
`;var t=a.map(function(r,n){var o=le(r,2),i=o[0],s=o[1].shape,l=uo(s,"uv","size",function(u){var d=u.name.replace(/^a_/,"");return e!=null&&e.has(d)?"g_".concat(d):od(s,u)});return"    case ".concat(n,": return ").concat(l,"; // ").concat(i)}).join(`
`);return`
float querySDF(int shapeId, vec2 uv, float size) {
  switch (shapeId) {
`.concat(t,`
    default: return length(uv) - size;
  }
}
`)}function fs(e){return id(e)}function Hr(e){return K(new Map(e.flatMap(function(a){return a.uniforms}).map(function(a){return[a.name,a]})).values())}function ig(e,a){if(e.length===0)return`
void queryNodeSDF(int shapeId, vec2 uv, float size) {
  context.sdf = length(uv) - size;
  context.inradiusFactor = 1.0;
}
`;var t=function(h){return uo(h,"uv","size")},r=function(h){var p,c;return(p=h.inradiusFactorGLSL)!==null&&p!==void 0?p:we((c=h.inradiusFactor)!==null&&c!==void 0?c:1)};if(e.length===1){var n=e[0];return`
void queryNodeSDF(int shapeId, vec2 uv, float size) {
  context.sdf = `.concat(t(n),`;
  context.inradiusFactor = `).concat(r(n),`;
}
`)}var o=e.map(function(d,h){return"    case ".concat(h,": // ").concat(d.name,`
      context.sdf = `).concat(t(d),`;
      context.inradiusFactor = `).concat(r(d),`;
      break;`)}).join(`
`),i=e[0],s="",l="shapeId";if(a&&a.length>1){var u=a.map(function(d,h){return"    case ".concat(d,": return ").concat(h,"; // ").concat(e[h].name)}).join(`
`);s=`
int globalToLocalShapeId(int globalId) {
  switch (globalId) {
`.concat(u,`
    default: return 0;
  }
}
`),l="globalToLocalShapeId(shapeId)"}return"".concat(s,`
void queryNodeSDF(int shapeId, vec2 uv, float size) {
  switch (`).concat(l,`) {
`).concat(o,`
    default:
      context.sdf = `).concat(t(i),`;
      context.inradiusFactor = `).concat(r(i),`;
  }
}
`)}function hg(e,a){var t=function(i){return uo(i,"uv","size")};if(e.length===1)return{code:Xu(t(e[0])),multiShape:!1};var r=e.map(function(o,i){return"    case ".concat(a?a[i]:i,": return ").concat(t(o),";")}).join(`
`),n=`
float queryShapeSDF(int shapeId, vec2 uv, float size) {
  switch (shapeId) {
`.concat(r,`
    default: return `).concat(t(e[0]),`;
  }
}
int g_shapeId;
`).concat(Xu("queryShapeSDF(g_shapeId, uv, size)"),`
`);return{code:n,multiShape:!0}}function Xu(e){return`
float findEdgeDistance(vec2 direction, float size) {
  float lo = 0.0, hi = 2.0;
  for (int i = 0; i < 8; i++) {
    float mid = (lo + hi) * 0.5;
    vec2 uv = direction * mid;
    if (`.concat(e,` < 0.0) lo = mid; else hi = mid;
  }
  return (lo + hi) * 0.5;
}
`)}function pg(e,a){for(;!{}.hasOwnProperty.call(e,a)&&(e=pa(e))!==null;);return e}function ss(){return ss=typeof Reflect<"u"&&Reflect.get?Reflect.get.bind():function(e,a,t){var r=pg(e,a);if(r){var n=Object.getOwnPropertyDescriptor(r,a);return n.get?n.get.call(arguments.length<3?e:t):n.value}},ss.apply(null,arguments)}function ke(e,a,t,r){var n=ss(pa(1&r?e.prototype:e),a,t);return 2&r&&typeof n=="function"?function(o){return n.apply(t,o)}:n}function dt(e){var a={},t={},r=0,n=B(e),o;try{for(n.s();!(o=n.n()).done;){var i=o.value,s=B(i.attributes),l;try{for(s.s();!(l=s.n()).done;){var u=l.value,d=u.name.replace(/^a_/,"");d in a||(a[d]=r,t[d]=u,r+=u.size)}}catch(h){s.e(h)}finally{s.f()}}}catch(h){n.e(h)}finally{n.f()}return{floatsPerItem:r,texelsPerItem:Math.max(1,Math.ceil(r/4)),offsets:a,specs:t}}function ho(e,a,t){for(var r=[],n=new Set,o=0;o<e.length;o++){var i=e[o],s=B(i.attributes),l;try{for(s.s();!(l=s.n()).done;){var u=l.value,d=u.name.replace(/^a_/,"");if(!n.has(d)){n.add(d);var h=a.offsets[d];if(h!==void 0){var p=t?.get(o);r.push({sourceKey:u.source||d,packedOffset:h,size:u.size,isColor:u.size===4&&!!u.normalized,defaultNum:typeof u.defaultValue=="number"?u.defaultValue:u.defaultValue===!0?1:0,defaultColor:typeof u.defaultValue=="string"?u.defaultValue:"",sourceIndex:o,hasLifecycleHook:!!(p!=null&&p.getAttributeData)})}}}}catch(c){s.e(c)}finally{s.f()}}return r}function po(e,a,t,r,n,o){t.fill(0);for(var i=0,s=e.length;i<s;i++){var l=e[i],u=l.packedOffset,d=void 0;if(l.hasLifecycleHook){var h=n.get(l.sourceIndex-o);d=h.getAttributeData(a,l.sourceKey),d===null&&(d=a[l.sourceKey])}else d=a[l.sourceKey];if(l.isColor){var p=typeof d=="string"?d:l.defaultColor||r,c=Kt(p),x=le(c,4),v=x[0],m=x[1],g=x[2],b=x[3];t[u]=v/255,t[u+1]=m/255,t[u+2]=g/255,t[u+3]=b/255}else if(l.size===1)t[u]=typeof d=="number"?d:typeof d=="boolean"?d?1:0:l.defaultNum;else{var y=Array.isArray(d)?d:null;if(y)for(var _=0;_<l.size;_++){var T;t[u+_]=(T=y[_])!==null&&T!==void 0?T:0}}}}function Qa(e,a){var t=e.offsets,r=e.specs,n=e.texelsPerItem,o=e.floatsPerItem,i=Object.keys(t);if(i.length===0||o===0)return{fetchCode:"",varyingAssignments:""};var s=a.varPrefix,l=a.baseTexelExpr,u=a.textureWidthUniform,d=a.textureSamplerUniform,h=a.outputPrefix,p=h===void 0?"v_":h,c=[];c.push("  int ".concat(s,"BaseTexel = ").concat(l,";")),c.push("");for(var x=0;x<n;x++)c.push("  ivec2 ".concat(s,"Coord").concat(x," = ivec2((").concat(s,"BaseTexel + ").concat(x,") % ").concat(u,", (").concat(s,"BaseTexel + ").concat(x,") / ").concat(u,");")),c.push("  vec4 ".concat(s,"Texel").concat(x," = texelFetch(").concat(d,", ").concat(s,"Coord").concat(x,", 0);"));c.push("");for(var v=[],m=function(){var _=b[g],T=r[_],S=t[_],E=Math.floor(S/4),w=S%4,k="".concat(s,"Texel").concat(E),C="".concat(s,"Texel").concat(E+1),N="".concat(s,"Fetched_").concat(_);if(T.size===1)c.push("  float ".concat(N," = ").concat(k,".").concat(ro[w],";"));else if(T.size===4&&w===0)c.push("  vec4 ".concat(N," = ").concat(k,";"));else{var R=w+T.size;if(R<=4){var I="vec".concat(T.size),L=ro.slice(w,R).join("");c.push("  ".concat(I," ").concat(N," = ").concat(k,".").concat(L,";"))}else{var P=T.size===4?"vec4":"vec".concat(T.size),z=ro.slice(w).map(function(D){return"".concat(k,".").concat(D)}),M=ro.slice(0,R-4).map(function(D){return"".concat(C,".").concat(D)}),F=[].concat(K(z),K(M)).join(", ");c.push("  ".concat(P," ").concat(N," = ").concat(P,"(").concat(F,");"))}}v.push("  ".concat(p).concat(_," = ").concat(N,";"))},g=0,b=i;g<b.length;g++)m();return{fetchCode:c.join(`
`),varyingAssignments:v.join(`
`)}}function ps(e,a,t){if(!(!a||t.type==="sampler2D"))switch(t.type){case"float":e.uniform1f(a,t.value);break;case"int":case"bool":e.uniform1i(a,t.value);break;case"vec2":e.uniform2fv(a,t.value);break;case"vec3":e.uniform3fv(a,t.value);break;case"vec4":e.uniform4fv(a,t.value);break;case"mat3":e.uniformMatrix3fv(a,!1,t.value);break;case"mat4":e.uniformMatrix4fv(a,!1,t.value);break}}function no(e){var a=e.match(/^(#version[^\n]*\n)/);return a?a[1]+`#define PICKING_MODE
`+e.slice(a[1].length):`#define PICKING_MODE
`+e}function bg(){var e=`#version 300 es
precision highp float;

uniform mat3 u_matrix;
uniform vec2 u_resolution;
uniform float u_labelPixelSnapping;
uniform float u_sizeRatio;
uniform float u_correctionRatio;
uniform float u_cameraAngle;
uniform float u_pixelRatio;
uniform float u_labelMargin;
uniform float u_zoomLabelSizeRatio;

uniform sampler2D u_nodeDataTexture;
uniform int u_nodeDataTextureWidth;
uniform sampler2D u_nodeFrameTexture;
uniform int u_nodeFrameTextureWidth;

// Atlas size is fixed at 2048\xD72048 \u2014 matches AttachmentManager.ATLAS_SIZE.
uniform sampler2D u_atlasTexture;
const vec2 u_atlasSize = vec2(2048.0);

// Per-instance
in float a_nodeIndex;           // node-data texture index
in vec4 a_atlasRect;            // x, y, width, height in atlas pixels
in vec2 a_attachmentSize;       // attachment dimensions (CSS px)
in float a_positionMode;        // label position: 0=right 1=left 2=above 3=below 4=over
in float a_attachmentPlacement; // 0=below 1=above 2=left 3=right (relative to label)
in float a_labelWidth;          // label width (CSS px)
in float a_labelHeight;         // label height: font line box (CSS px)
in float a_textHeight;          // actual glyph height (CSS px)
in float a_labelAngle;          // label rotation angle (radians)

// Per-vertex (constant)
in vec2 a_quadCorner;           // [-1,-1], [1,-1], [-1,1], [1,1]

out vec2 v_texCoord;

`.concat(Mt,`
`).concat(ba,`
`).concat(tr,`
`).concat(ud,`
`).concat(sg,`

void main() {
  int nodeIdx = int(a_nodeIndex);

  // Node data: (x, y, size, shapeId).
  vec4 nodeData = readNodeData(u_nodeDataTexture, u_nodeDataTextureWidth, nodeIdx);
  vec2 nodePos = nodeData.xy;
  float nodeSize = nodeData.z;

  // Normalized edge distance from the shared frame texture (the frame-pass ran
  // the SDF search once; we just read the result).
  float edgeDist = readFrameTexel(u_nodeFrameTexture, u_nodeFrameTextureWidth, nodeIdx).r;

  // Per-node label rotation alignment: 0 = viewport, 1 = label turns with camera.
  float labelRotation = readNodeFlags(u_nodeDataTexture, u_nodeDataTextureWidth, nodeIdx).g;

  vec3 nodeClip = u_matrix * vec3(nodePos, 1.0);

  // Node radius in physical pixels (matches label/background).
  float matrixScaleX = length(vec2(u_matrix[0][0], u_matrix[1][0]));
  float nodeRadiusGraphSpace = nodeSize * u_correctionRatio / u_sizeRatio * 2.0;
  float nodeRadiusPixels = nodeRadiusGraphSpace * matrixScaleX * u_resolution.x / 2.0;

  // CSS-px inputs -> physical px, scaled by the zoom-dependent label ratio, so
  // the attachment stays glued to the label box exactly as the label scales.
  float zoomScale = u_zoomLabelSizeRatio;
  vec2 labelHalf = vec2(a_labelWidth, a_labelHeight) * 0.5 * zoomScale * u_pixelRatio;
  vec2 attachHalf = a_attachmentSize * 0.5 * zoomScale * u_pixelRatio;
  float gap = `).concat(Jt.toFixed(1),` * zoomScale * u_pixelRatio;
  float labelMargin = u_labelMargin * zoomScale * u_pixelRatio;

  // Graph-aligned labels add the camera angle so the attachment orbits with the box.
  mat2 labelRotMat = rotate2D(a_labelAngle - labelRotation * u_cameraAngle);

  // Label box center relative to the node center (pre-rotation). The shape-aware
  // edge distance comes from the frame texture, so placement matches the label.
  vec2 boxCenter = vec2(0.0);
  if (a_positionMode < 4.0) {
    float labelStart = nodeRadiusPixels * edgeDist + labelMargin;
    float textHalf = a_textHeight * 0.5 * zoomScale * u_pixelRatio;
    boxCenter = labelBoxCenter(a_positionMode, labelStart, labelHalf, textHalf);
  }

  // Horizontal anchor of below/above attachments tracks the label position, so
  // the attachment hangs from the label edge nearest the node (or is centered
  // when the label itself is node-centered): right->left, left->right, else center.
  float anchorX = 0.0;
  if (a_positionMode < 0.5) anchorX = -labelHalf.x + attachHalf.x;       // right label
  else if (a_positionMode < 1.5) anchorX = labelHalf.x - attachHalf.x;   // left label

  // Attachment center relative to the box (pre-rotation, Y-down). This offset
  // depends only on the box, the gap and the attachment size \u2014 never the shape.
  vec2 attachCenter;
  if (a_attachmentPlacement < 0.5) {
    // below
    attachCenter = boxCenter + vec2(anchorX, labelHalf.y + gap + attachHalf.y);
  } else if (a_attachmentPlacement < 1.5) {
    // above
    attachCenter = boxCenter + vec2(anchorX, -(labelHalf.y + gap + attachHalf.y));
  } else if (a_attachmentPlacement < 2.5) {
    // left, top-aligned
    attachCenter = boxCenter + vec2(-(labelHalf.x + gap + attachHalf.x), -labelHalf.y + attachHalf.y);
  } else {
    // right, top-aligned
    attachCenter = boxCenter + vec2(labelHalf.x + gap + attachHalf.x, -labelHalf.y + attachHalf.y);
  }

  // Rotate the whole assembly by the label angle, around the node center.
  vec2 rotatedCenter = labelRotMat * attachCenter;
  vec2 cornerOffset = labelRotMat * (a_quadCorner * attachHalf);

  // Node center in screen px (Y-down).
  vec2 nodeScreen = vec2(
    (nodeClip.x + 1.0) * u_resolution.x,
    (1.0 - nodeClip.y) * u_resolution.y
  ) * 0.5;

  // Snap node center to the pixel grid so label/backdrop/attachment move as one.
  vec2 snapDelta = (round(nodeScreen) - nodeScreen) * u_labelPixelSnapping;

  // Snap the quad's top-left to integer pixels so atlas texels map 1:1.
  vec2 centerScreen = nodeScreen + rotatedCenter + snapDelta;
  vec2 topLeft = centerScreen - attachHalf;
  topLeft = mix(topLeft, round(topLeft), u_labelPixelSnapping);
  centerScreen = topLeft + attachHalf;

  vec2 vertexScreen = centerScreen + cornerOffset;
  gl_Position = vec4(
    vertexScreen.x * 2.0 / u_resolution.x - 1.0,
    1.0 - vertexScreen.y * 2.0 / u_resolution.y,
    0.0, 1.0
  );

  vec2 texOrigin = a_atlasRect.xy / u_atlasSize;
  vec2 texSize = a_atlasRect.zw / u_atlasSize;
  vec2 uv = (a_quadCorner + 1.0) / 2.0;
  v_texCoord = texOrigin + uv * texSize;
}
`);return e}function _g(e,a,t,r){var n,o,i=r.label,s=i===void 0?{}:i,l=(n=s.margin)!==null&&n!==void 0?n:er,u=(o=s.zoomToLabelSizeRatioFunction)!==null&&o!==void 0?o:function(){return 1},d=bg(),h=yg,p=(function(c){function x(){var v;re(this,x);for(var m=arguments.length,g=new Array(m),b=0;b<m;b++)g[b]=arguments[b];return v=_e(this,x,[].concat(g)),A(v,"totalCount",0),A(v,"bufferCapacity",0),v}return Se(x,c),ne(x,[{key:"getDefinition",value:function(){var m=WebGL2RenderingContext,g=m.FLOAT,b=m.TRIANGLE_STRIP;return{VERTICES:4,VERTEX_SHADER_SOURCE:d,FRAGMENT_SHADER_SOURCE:h,METHOD:b,UNIFORMS:["u_matrix","u_resolution","u_labelPixelSnapping","u_sizeRatio","u_correctionRatio","u_cameraAngle","u_pixelRatio","u_labelMargin","u_zoomLabelSizeRatio","u_nodeDataTexture","u_nodeDataTextureWidth","u_nodeFrameTexture","u_nodeFrameTextureWidth","u_atlasTexture"],ATTRIBUTES:[{name:"a_nodeIndex",size:1,type:g},{name:"a_atlasRect",size:4,type:g},{name:"a_attachmentSize",size:2,type:g},{name:"a_positionMode",size:1,type:g},{name:"a_attachmentPlacement",size:1,type:g},{name:"a_labelWidth",size:1,type:g},{name:"a_labelHeight",size:1,type:g},{name:"a_textHeight",size:1,type:g},{name:"a_labelAngle",size:1,type:g}],CONSTANT_ATTRIBUTES:[{name:"a_quadCorner",size:2,type:g}],CONSTANT_DATA:[[-1,-1],[1,-1],[-1,1],[1,1]]}}},{key:"processAttachment",value:function(m,g){var b=this.floats,y=m*this.STRIDE;b[y++]=g.nodeIndex,b[y++]=g.atlasX,b[y++]=g.atlasY,b[y++]=g.atlasW,b[y++]=g.atlasH,b[y++]=g.attachWidth,b[y++]=g.attachHeight,b[y++]=g.positionMode,b[y++]=g.attachmentPlacement,b[y++]=g.labelWidth,b[y++]=g.labelHeight,b[y++]=g.textHeight,b[y++]=g.labelAngle}},{key:"setUniforms",value:function(m,g){var b=g.gl,y=g.uniformLocations;b.uniformMatrix3fv(y.u_matrix,!1,m.matrix),b.uniform2f(y.u_resolution,m.width*m.pixelRatio,m.height*m.pixelRatio),b.uniform1f(y.u_labelPixelSnapping,m.labelPixelSnapping),b.uniform1f(y.u_sizeRatio,m.sizeRatio),b.uniform1f(y.u_correctionRatio,m.correctionRatio),b.uniform1f(y.u_cameraAngle,m.cameraAngle),b.uniform1f(y.u_pixelRatio,m.pixelRatio),b.uniform1f(y.u_labelMargin,x.labelMargin),b.uniform1f(y.u_zoomLabelSizeRatio,1/u(m.zoomRatio)),b.uniform1i(y.u_nodeDataTexture,m.nodeDataTextureUnit),b.uniform1i(y.u_nodeDataTextureWidth,m.nodeDataTextureWidth),b.uniform1i(y.u_nodeFrameTexture,m.nodeFrameTextureUnit),b.uniform1i(y.u_nodeFrameTextureWidth,m.nodeFrameTextureWidth),b.uniform1i(y.u_atlasTexture,$r)}},{key:"reallocateAttachments",value:function(m){this.totalCount=m,m>this.bufferCapacity&&(this.bufferCapacity=Math.max(m,Math.ceil(this.bufferCapacity*1.5)||10),ke(x,"reallocate",this,3)([this.bufferCapacity]))}},{key:"hasNothingToRender",value:function(){return this.totalCount===0}},{key:"drawWebGL",value:function(m,g){var b=g.gl;this.totalCount!==0&&b.drawArraysInstanced(m,0,this.VERTICES,this.totalCount)}}])})(ya);return A(p,"labelMargin",l),new p(e,a,t)}function mo(e,a){return[].concat(K(a),K(e.map(function(t){var r;return{attributes:(r=t.attributes)!==null&&r!==void 0?r:[]}})))}function ar(e,a){var t=dt(mo(e,a)),r=new Set(e.flatMap(function(u){var d;return(d=u.attributes)!==null&&d!==void 0?d:[]}).map(function(u){return u.name.replace(/^a_/,"")})),n={},o={},i=B(r),s;try{for(i.s();!(s=i.n()).done;){var l=s.value;n[l]=t.offsets[l],o[l]=t.specs[l]}}catch(u){i.e(u)}finally{i.f()}return O(O({},t),{},{offsets:n,specs:o})}function Sg(e,a){var t=new Set(["u_matrix","u_sizeRatio","u_correctionRatio","u_cameraAngle","u_pickingPadding","u_nodeDataTexture","u_layerAttributeTexture"]),r=new Set,n=e.flatMap(function(c){return c.uniforms}).filter(function(c){return t.has(c.name)||r.has(c.name)?!1:(r.add(c.name),!0)}).map(function(c){return"uniform ".concat(c.type," ").concat(c.name,";")}).join(`
`),o=a.flatMap(function(c){return c.uniforms}).filter(function(c){return t.has(c.name)||r.has(c.name)?!1:(r.add(c.name),!0)}).map(function(c){return"uniform ".concat(c.type," ").concat(c.name,";")}).join(`
`),i=mo(e,a),s=new Set,l=i.flatMap(function(c){return c.attributes}).filter(function(c){var x=c.name.replace(/^a_/,"");return s.has(x)?!1:(s.add(x),!0)}).map(function(c){var x=c.name.replace(/^a_/,""),v=c.size===1?"float":"vec".concat(c.size);return"out ".concat(v," v_").concat(x,";")}).join(`
`),u=Qa(dt(i),{varPrefix:"layer",baseTexelExpr:"nodeIdx * u_layerAttributeTexelsPerNode",textureWidthUniform:"u_layerAttributeTextureWidth",textureSamplerUniform:"u_layerAttributeTexture"}),d=u.fetchCode,h=u.varyingAssignments,p=`#version 300 es

// Standard node attributes (per instance) - minimal buffer usage
in float a_nodeIndex;  // Index into node data texture AND layer attribute texture
in vec4 a_id;          // Node ID for picking
in float a_opacity;    // Node opacity, applied once to the final fragment

// Constant attributes (per vertex, same for all instances)
in vec2 a_quadCorner;  // (-1,-1), (1,-1), (1,1), (-1,1) for quad corners

// Standard uniforms
uniform mat3 u_matrix;
uniform float u_sizeRatio;
uniform float u_correctionRatio;
uniform float u_cameraAngle;
#ifdef PICKING_MODE
uniform float u_pickingPadding;
#endif
uniform sampler2D u_nodeDataTexture;
uniform int u_nodeDataTextureWidth;

// Layer attribute texture uniforms
uniform sampler2D u_layerAttributeTexture;
uniform int u_layerAttributeTextureWidth;
uniform int u_layerAttributeTexelsPerNode;

`.concat(n,`
`).concat(o,`

// Standard varyings
out vec2 v_uv;                    // Normalized coordinates [-1, 1]
out vec4 v_id;
out float v_opacity;
out float v_antialiasingWidth;    // Width for antialiasing in UV space
out float v_pixelSize;            // Node size in pixels (for pixel-mode borders)
out float v_pixelToUV;            // Conversion factor: multiply by this to convert screen pixels to UV units
out float v_shapeId;              // Shape ID for multi-shape programs

// Layer varyings
`).concat(l,`

// Node-data fetch helpers (geometry texel + rotation-flags texel)
`).concat(Mt,`
`).concat(ba,`

void main() {
  // Fetch node geometry: vec4(x, y, size, shapeId).
  int nodeIdx = int(a_nodeIndex);

  // Hidden nodes are flagged with a negative row by NodeProgram.process(). Push
  // the whole quad outside the clip volume: every vertex lands at the same
  // out-of-range position, so the primitive is fully clipped and rasterizes
  // nothing \u2014 neither to the frame buffer nor to the picking buffer.
  if (nodeIdx < 0) {
    gl_Position = vec4(2.0, 0.0, 0.0, 1.0);
    v_id = vec4(0.0);
    return;
  }

  vec4 nodeData = readNodeData(u_nodeDataTexture, u_nodeDataTextureWidth, nodeIdx);
  vec2 a_position = nodeData.xy;
  float a_size = nodeData.z;
  v_shapeId = nodeData.w;  // Pass shape ID to fragment shader

  // Per-node rotation alignment: 0 = viewport (screen-upright), 1 = graph.
  float nodeRotation = readNodeFlags(u_nodeDataTexture, u_nodeDataTextureWidth, nodeIdx).r;

`).concat(d,`

  // Calculate the actual size in pixels
  float size = a_size * u_correctionRatio / u_sizeRatio * 2.0;

  // In PICKING_MODE, inflate the quad by nodePickingPadding pixels on each side
  #ifdef PICKING_MODE
    float paddedSize = size + u_pickingPadding * u_correctionRatio;
    vec2 offset = a_quadCorner * paddedSize;
  #else
    vec2 offset = a_quadCorner * size;
  #endif
  // Counter-rotate the quad offset so viewport-aligned nodes stay upright as the
  // camera turns. Graph-aligned nodes (nodeRotation=1) skip it and turn with the
  // camera. The angle scales by (1 - nodeRotation) so both fall out of one path.
  {
    float ca = u_cameraAngle * (1.0 - nodeRotation);
    float c = cos(ca);
    float s = sin(ca);
    offset = mat2(c, s, -s, c) * offset;
  }
  vec2 position = a_position + offset;

  gl_Position = vec4(
    (u_matrix * vec3(position, 1)).xy,
    0,
    1
  );

  // In PICKING_MODE, UV is scaled beyond [-1, 1] to match the inflated quad
  #ifdef PICKING_MODE
    v_uv = a_quadCorner * (paddedSize / size);
  #else
    v_uv = a_quadCorner;
  #endif

  // Pass ID to fragment shader
  v_id = a_id;
  v_opacity = a_opacity;

  // Pass pixel size for layers that need pixel-mode calculations
  // Multiply by 2 because 'size' is half-width (offset from center), not full diameter
  v_pixelSize = size * 2.0;

  // Conversion factor from screen pixels to UV units
  // Same derivation as v_antialiasingWidth which represents ~1 pixel in UV space
  // P pixels in UV space = P * u_correctionRatio / size
  v_pixelToUV = u_correctionRatio / size;

  // We use an antialiasing width of 1px (so v_pixelToUV)
  v_antialiasingWidth = v_pixelToUV;

  // Pass layer attributes to fragment shader (fetched from texture)
`).concat(h,`
}
`);return p}function Tg(e,a,t){var r=arguments.length>3&&arguments[3]!==void 0?arguments[3]:!0,n=a.map(function(x,v){var m="layer_".concat(x.name),g=[].concat(K(x.attributes.map(function(b){return"v_".concat(b.name.replace(/^a_/,""))})),K(x.uniforms.map(function(b){return b.name}))).join(", ");return"  // Layer ".concat(v+1,": ").concat(x.name,`
  color = blendOver(color, `).concat(m,"(").concat(g,"));")}).join(`

`),o=new Set(["u_correctionRatio"]),i=new Set,s=e.flatMap(function(x){return x.uniforms}).filter(function(x){return o.has(x.name)||i.has(x.name)?!1:(i.add(x.name),!0)}).map(function(x){return"uniform ".concat(x.type," ").concat(x.name,";")}).join(`
`),l=a.flatMap(function(x){return x.uniforms}).filter(function(x){return o.has(x.name)||i.has(x.name)?!1:(i.add(x.name),!0)}).map(function(x){return"uniform ".concat(x.type," ").concat(x.name,";")}).join(`
`),u=new Set,d=mo(e,a).flatMap(function(x){return x.attributes}).filter(function(x){var v=x.name.replace(/^a_/,"");return u.has(v)?!1:(u.add(v),!0)}).map(function(x){var v=x.name.replace(/^a_/,""),m=x.size===1?"float":"vec".concat(x.size);return"in ".concat(m," v_").concat(v,";")}).join(`
`),h=fs(e),p=ig(e,t),c=`#version 300 es
precision highp float;

// Standard varyings
in vec2 v_uv;
in vec4 v_id;
in float v_opacity;
in float v_antialiasingWidth;
in float v_pixelSize;
in float v_pixelToUV;
in float v_shapeId;  // Shape ID for multi-shape programs

// Standard uniforms (needed for some layer calculations like pixel-mode borders)
uniform float u_correctionRatio;
#ifdef PICKING_MODE
uniform float u_pickingPadding;
#endif

// Shape uniforms
`.concat(s,`

// Layer uniforms
`).concat(l,`

// Layer varyings
`).concat(d,`

// Fragment output (single target - picking handled via separate pass)
out vec4 fragColor;

// LayerContext struct - provides rendering context to all layers
struct LayerContext {
  float sdf;             // Signed distance from shape boundary (negative inside)
  vec2 uv;               // UV coordinates [-1, 1], center at (0,0)
  float shapeSize;       // Effective shape size (~diameter) in UV space (1.0 - aaWidth)
  float shapeHalfSize;   // Effective shape half size (~radius) in UV space
  float pixelSize;       // Node full size (~diameter) in screen pixels
  float aaWidth;         // Anti-aliasing width for smooth transitions
  float correctionRatio; // Scaling factor for consistent rendering across zoom levels
  float pixelToUV;       // Conversion factor: multiply screen pixels by this to get UV units
  float inradiusFactor;  // Ratio of inradius to circumradius (shape depth factor)
};

LayerContext context;  // Global instance, populated before layer calls

// Alpha "over" compositing for layer blending
vec4 blendOver(vec4 bg, vec4 fg) {
  float a = fg.a;
  return vec4(mix(bg.rgb, fg.rgb, a), bg.a + a * (1.0 - bg.a));
}

// SDF shape functions
`).concat(h,`

// Shape selector function (sets context.sdf and context.inradiusFactor)
`).concat(p,`

// Layer functions
`).concat(a.map(function(x){return x.glsl}).join(`

`),`

void main() {
  // 1. Setup LayerContext (available to all layer functions)
  context.shapeSize = 1.0 - v_antialiasingWidth;
  context.shapeHalfSize = context.shapeSize * 0.5;
  context.pixelSize = v_pixelSize;
  context.uv = v_uv;
  context.aaWidth = v_antialiasingWidth;
  context.correctionRatio = u_correctionRatio;
  context.pixelToUV = v_pixelToUV;

  // Query shape SDF based on shapeId (sets context.sdf and context.inradiusFactor)
  queryNodeSDF(int(v_shapeId), v_uv, context.shapeSize);

  // 2. Early discard for pixels fully outside the shape (with AA margin)
  // In PICKING_MODE, allow extra fragments up to the picking padding distance
  #ifdef PICKING_MODE
    if (context.sdf > u_pickingPadding * v_pixelToUV + context.aaWidth) discard;
  #else
    if (context.sdf > context.aaWidth) discard;
  #endif

  // 3. Apply layers sequentially with "over" compositing
  vec4 color = vec4(0.0);

`).concat(n,`

  #ifdef PICKING_MODE
    // Picking pass: output node ID for pixels within the picking area.
    if (context.sdf > u_pickingPadding * v_pixelToUV) discard;
    fragColor = v_id;
  #else
`).concat(r?`    // Visual pass: apply antialiasing at shape boundary, node opacity once
    // smoothstep provides smooth transition from opaque to transparent
    float alpha = smoothstep(context.aaWidth, -context.aaWidth, context.sdf) * v_opacity;`:`    // Visual pass: hard-edged (no anti-aliasing gradient) shape boundary, node opacity applied once
    float alpha = (context.sdf < 0.0 ? 1.0 : 0.0) * v_opacity;`,`
    // Mix with transparent to fade both color AND alpha together (avoids bright halo)
    fragColor = mix(vec4(0.0), color, alpha);
  #endif
}
`);return c}function Eg(e,a){var t=new Set;return t.add("u_matrix"),t.add("u_sizeRatio"),t.add("u_correctionRatio"),t.add("u_cameraAngle"),t.add("u_pickingPadding"),t.add("u_nodeDataTexture"),t.add("u_nodeDataTextureWidth"),t.add("u_layerAttributeTexture"),t.add("u_layerAttributeTextureWidth"),t.add("u_layerAttributeTexelsPerNode"),e.forEach(function(r){r.uniforms.forEach(function(n){return t.add(n.name)})}),a.forEach(function(r){r.uniforms.forEach(function(n){return t.add(n.name)})}),Array.from(t)}function wg(e){var a=WebGL2RenderingContext,t=a.UNSIGNED_BYTE,r=a.FLOAT;return[{name:"a_nodeIndex",size:1,type:r},{name:"a_id",size:4,type:t,normalized:!0},{name:"a_opacity",size:1,type:r}]}function Ku(e){var a=e.shapes,t=e.layers,r=e.shapeGlobalIds,n=e.antialias,o=n===void 0?!0:n;return{vertexShader:Sg(a,t),fragmentShader:Tg(a,t,r,o),uniforms:Eg(a,t),attributes:wg()}}function cd(e,a,t){var r=ar(e,a),n=r.specs;return Object.keys(n).map(function(o){return"flat ".concat(t," ").concat(n[o].size===1?"float":"vec".concat(n[o].size)," v_").concat(o,";")}).join(`
`)}function Ag(e){var a,t,r=e.shapes,n=e.layers,o=e.shapeGlobalIds,i=Qa(ar(r,n),{varPrefix:"nodeAttr",baseTexelExpr:"nodeIdx * u_layerAttributeTexelsPerNode",textureWidthUniform:"u_layerAttributeTextureWidth",textureSamplerUniform:"u_layerAttributeTexture"}),s=r.length===1?"float inradiusFactor = ".concat(we((a=r[0].inradiusFactor)!==null&&a!==void 0?a:1),";"):"float inradiusFactor = ".concat(we((t=r[0].inradiusFactor)!==null&&t!==void 0?t:1),`;
  switch (int(shapeId)) {
`).concat(r.map(function(u,d){var h,p=o?o[d]:d;return"    case ".concat(p,": inradiusFactor = ").concat(we((h=u.inradiusFactor)!==null&&h!==void 0?h:1),"; break;")}).join(`
`),`
    default: break;
  }`),l=`#version 300 es

in float a_nodeIndex;
in float a_labelWidth;
in float a_labelHeight;
in float a_textHeight;
in float a_positionMode;
in float a_labelAngle;
in vec4 a_backdropColor;
in vec4 a_backdropShadowColor;
in float a_backdropShadowBlur;
in float a_backdropPadding;
in vec4 a_backdropBorderColor;
in vec4 a_backdropExtra; // [borderWidth, cornerRadius, labelPadding, area]
in vec2 a_labelBoxOffset;
in vec2 a_quadCorner;

uniform mat3 u_matrix;
uniform float u_sizeRatio;
uniform float u_correctionRatio;
uniform float u_cameraAngle;
uniform vec2 u_resolution;
uniform float u_pixelRatio;
uniform float u_labelMargin;
uniform float u_zoomLabelSizeRatio;
uniform float u_labelPixelSnapping;
uniform sampler2D u_nodeDataTexture;
uniform int u_nodeDataTextureWidth;
uniform sampler2D u_nodeFrameTexture;
uniform int u_nodeFrameTextureWidth;
uniform sampler2D u_layerAttributeTexture;
uniform int u_layerAttributeTextureWidth;
uniform int u_layerAttributeTexelsPerNode;

out vec2 v_uv;
out vec2 v_nodeCenter;
out float v_nodeRadius;
out vec2 v_labelCenter;
out vec2 v_labelHalfSize;
out float v_aaWidth;
out float v_shapeId;
out float v_nodeRotation;
out float v_labelAngle;
out vec4 v_backdropColor;
out vec4 v_backdropShadowColor;
out float v_backdropShadowBlur;
out float v_backdropPadding;
out vec4 v_backdropBorderColor;
out float v_backdropBorderWidth;
out float v_backdropCornerRadius;
out float v_backdropArea;
`.concat(cd(r,n,"out"),`

`).concat(Mt,`
`).concat(ba,`
`).concat(tr,`

void main() {
  int nodeIdx = int(a_nodeIndex);
`).concat(i.fetchCode,`
`).concat(i.varyingAssignments,`

  // Node data: (x, y, size, shapeId). shapeId (global) is forwarded to the
  // fragment shader, which keeps the shape SDF for the outline.
  vec4 nodeData = readNodeData(u_nodeDataTexture, u_nodeDataTextureWidth, nodeIdx);
  vec2 nodePosition = nodeData.xy;
  float nodeSize = nodeData.z;
  float shapeId = nodeData.w;

  // Per-node rotation alignment (0 = viewport, 1 = graph). nodeRotation drives
  // the fragment's shape outline; labelRotation turns the label box with camera.
  vec4 nodeFlags = readNodeFlags(u_nodeDataTexture, u_nodeDataTextureWidth, nodeIdx);
  float nodeRotation = nodeFlags.r;
  float labelRotation = nodeFlags.g;
  v_nodeRotation = nodeRotation;

  `).concat(sd,`
  // CSS pixel attributes are multiplied by u_pixelRatio to match nodeRadiusPixels,
  // which is already in physical pixels (nodeRadiusNDC * u_resolution.x / 2.0).
  float padding = a_backdropPadding * u_pixelRatio;
  float shadowBlur = a_backdropShadowBlur * u_pixelRatio;
  // Unpack a_backdropExtra: [borderWidth, cornerRadius, labelPadding, area]
  float borderWidth = a_backdropExtra.x * u_pixelRatio;
  float cornerRadius = a_backdropExtra.y * u_pixelRatio;
  float labelPad = a_backdropExtra.z * u_pixelRatio;
  float backdropArea = a_backdropExtra.w;
  // Use 2x shadowBlur so the Gaussian fully decays before the quad edge
  float totalExpansion = shadowBlur * 2.0 + borderWidth;
  float enlargedRadius = nodeRadiusPixels + padding;

  // Circumscribed radius for the quad bounds. Non-circular shapes reach past
  // their inradius out to their circumradius (= enlargedRadius / inradiusFactor),
  // in any direction once rotated. The axis-aligned quad must contain that, or
  // the fill/shadow gets clipped (square corners, triangle tip, etc.).
  `).concat(s,`
  float boundRadius = enlargedRadius / inradiusFactor;

  // Apply zoom-dependent label size scaling
  float zoomScale = u_zoomLabelSizeRatio;
  float labelW = a_labelWidth * zoomScale * u_pixelRatio;
  float labelH = a_labelHeight * zoomScale * u_pixelRatio;
  float labelMargin = u_labelMargin * zoomScale * u_pixelRatio;

  // Only apply labelPad when a label is actually present
  float effectiveLabelPad = labelW > 0.0 ? labelPad : 0.0;
  vec2 labelHalfSize = vec2(labelW * 0.5 + effectiveLabelPad, labelH * 0.5 + effectiveLabelPad);
  vec2 labelOffset = vec2(0.0);

  // Effective label angle: intrinsic angle plus the camera angle when the label
  // is graph-aligned, so the box orbits the node in lockstep with the frame-pass.
  float labelAngle = a_labelAngle - labelRotation * u_cameraAngle;
  float la_c = cos(labelAngle);
  float la_s = sin(labelAngle);
  mat2 labelRotMat = mat2(la_c, -la_s, la_s, la_c);

  vec3 nodeClip = u_matrix * vec3(nodePosition, 1.0);
  vec2 snapDelta = vec2(0.0);

  if (labelW > 0.0) {
    // labelW > 0.0 means this node's label is displayed, so the frame-pass wrote
    // its edge distance this frame.
    float edgeDistPixels = nodeRadiusPixels * readFrameTexel(u_nodeFrameTexture, u_nodeFrameTextureWidth, nodeIdx).r;
    // labelMargin matches the label shader's margin (gap from node edge to text)
    float labelStart = edgeDistPixels + labelMargin;
    // Above/below center on the actual glyph height, not the font line box, so
    // the box stays aligned with the rendered text (matches labelBoxCenter()).
    float textHalf = a_textHeight * zoomScale * u_pixelRatio * 0.5;

    // Snap node center to pixel grid so label/backdrop/attachment move as a unit
    vec2 nodeScreen = vec2(
      (nodeClip.x + 1.0) * u_resolution.x,
      (1.0 - nodeClip.y) * u_resolution.y
    ) * 0.5;
    snapDelta = (round(nodeScreen) - nodeScreen) * u_labelPixelSnapping;

    if (a_positionMode < 0.5) {
      // Right: box spans from node center to text end + padding
      float boxRightEdge = labelStart + labelW + labelPad;
      labelOffset = vec2(boxRightEdge * 0.5, 0.0);
      labelHalfSize.x = boxRightEdge * 0.5;
    } else if (a_positionMode < 1.5) {
      // Left: mirror of right
      float boxLeftEdge = labelStart + labelW + labelPad;
      labelOffset = vec2(-boxLeftEdge * 0.5, 0.0);
      labelHalfSize.x = boxLeftEdge * 0.5;
    } else if (a_positionMode < 2.5) {
      // Above: text bottom at labelStart, centered horizontally
      labelOffset = vec2(0.0, -(labelStart + textHalf));
    } else if (a_positionMode < 3.5) {
      // Below: text top at labelStart, centered horizontally
      labelOffset = vec2(0.0, labelStart + textHalf);
    }
    // over (>=4): labelOffset stays (0,0) \u2014 text centered on the node.

    // The attachment-cover shift is in label space (like the attachment itself),
    // so rotate it together with the position offset \u2014 otherwise the box drifts
    // off the attachment as the label angle grows.
    labelOffset = labelRotMat * (labelOffset + a_labelBoxOffset * zoomScale * u_pixelRatio);
  }

  // For node-only mode, zero out label dimensions
  if (backdropArea > 0.5 && backdropArea < 1.5) {
    labelHalfSize = vec2(0.0);
    labelOffset = vec2(0.0);
  }

  vec2 minBound, maxBound;

  bool hasLabelBounds = labelW > 0.0 && (backdropArea > 1.5 || backdropArea < 0.5);

  if (hasLabelBounds) {
    // Union with label bounds (area=both) or label-only bounds (area=label)
    vec2 labelMin, labelMax;

    if (a_labelAngle != 0.0) {
      vec2 corner1 = labelOffset + labelRotMat * vec2(-labelHalfSize.x, -labelHalfSize.y);
      vec2 corner2 = labelOffset + labelRotMat * vec2(labelHalfSize.x, -labelHalfSize.y);
      vec2 corner3 = labelOffset + labelRotMat * vec2(labelHalfSize.x, labelHalfSize.y);
      vec2 corner4 = labelOffset + labelRotMat * vec2(-labelHalfSize.x, labelHalfSize.y);
      labelMin = min(min(corner1, corner2), min(corner3, corner4));
      labelMax = max(max(corner1, corner2), max(corner3, corner4));
    } else {
      labelMin = labelOffset - labelHalfSize;
      labelMax = labelOffset + labelHalfSize;
    }

    if (backdropArea > 1.5) {
      // Label-only: bounds from label rect only
      minBound = labelMin - totalExpansion;
      maxBound = labelMax + totalExpansion;
    } else {
      // Both: union of node + label
      minBound = min(-vec2(boundRadius), labelMin) - totalExpansion;
      maxBound = max(vec2(boundRadius), labelMax) + totalExpansion;
    }
  } else {
    // Node-only or no visible label
    float totalRadius = boundRadius + totalExpansion;
    minBound = -vec2(totalRadius);
    maxBound = vec2(totalRadius);
  }

  vec2 quadSize = maxBound - minBound;
  vec2 quadCenter = (minBound + maxBound) * 0.5;

  vec2 localPos = quadCenter + a_quadCorner * quadSize * 0.5 + snapDelta;
  vec2 ndcOffset = localPos * 2.0 / u_resolution;
  ndcOffset.y = -ndcOffset.y;

  gl_Position = vec4(nodeClip.xy + ndcOffset, 0.0, 1.0);

  v_uv = localPos;
  v_nodeCenter = vec2(0.0);
  v_nodeRadius = nodeRadiusPixels;
  v_labelCenter = labelOffset;
  v_labelHalfSize = labelHalfSize;
  v_aaWidth = 1.0;
  v_shapeId = shapeId;
  v_labelAngle = labelAngle;
  v_backdropColor = a_backdropColor;
  v_backdropShadowColor = a_backdropShadowColor;
  v_backdropShadowBlur = a_backdropShadowBlur;
  v_backdropPadding = a_backdropPadding;
  v_backdropBorderColor = a_backdropBorderColor;
  v_backdropBorderWidth = borderWidth;
  v_backdropCornerRadius = cornerRadius;
  v_backdropArea = backdropArea;
}
`);return l}function Cg(e){var a=e.shapes,t=e.layers,r=e.shapeGlobalIds,n=fs(a),o=Hr(a).map(function(p){return"uniform ".concat(p.type," ").concat(p.name,";")}).join(`
`),i=function(c){return uo(c,"nodeUV","1.0")},s;if(a.length===1)s="float nodeSdfNormalized = ".concat(i(a[0]),";");else{var l=a.map(function(p,c){var x=r?r[c]:c;return"    case ".concat(x,": nodeSdfNormalized = ").concat(i(p),"; break;")}).join(`
`),u=i(a[0]);s=`float nodeSdfNormalized;
  int shapeId = int(v_shapeId);
  switch (shapeId) {
`.concat(l,`
    default: nodeSdfNormalized = `).concat(u,`;
  }`)}var d=`float effectiveRadius = max(enlargedRadius - cornerRadius, 0.01);
  float ca = u_cameraAngle * v_nodeRotation;
  float ca_c = cos(ca);
  float ca_s = sin(ca);
  vec2 rotatedScreenUV = mat2(ca_c, -ca_s, ca_s, ca_c) * screenUV;
  vec2 nodeUV = vec2(rotatedScreenUV.x, -rotatedScreenUV.y) / effectiveRadius;`,h=`#version 300 es
precision highp float;

in vec2 v_uv;
in vec2 v_nodeCenter;
in float v_nodeRadius;
in vec2 v_labelCenter;
in vec2 v_labelHalfSize;
in float v_aaWidth;
in float v_shapeId;
in float v_nodeRotation;
in float v_labelAngle;
in vec4 v_backdropColor;
in vec4 v_backdropShadowColor;
in float v_backdropShadowBlur;
in float v_backdropPadding;
in vec4 v_backdropBorderColor;
in float v_backdropBorderWidth;
in float v_backdropCornerRadius;
in float v_backdropArea;
`.concat(cd(a,t,"in"),`

uniform float u_cameraAngle;
`).concat(o,`

layout(location = 0) out vec4 fragColor;
layout(location = 1) out vec4 fragPicking;

`).concat(n,`
`).concat(lg,`
`).concat(ug,`
`).concat(dg,`
`).concat(fg,`

void main() {
  vec4 backdropColor = v_backdropColor;
  vec4 shadowColor = v_backdropShadowColor;
  float shadowBlur = v_backdropShadowBlur;
  float padding = v_backdropPadding;
  vec4 borderColor = v_backdropBorderColor;
  float borderWidth = v_backdropBorderWidth;
  float cornerRadius = v_backdropCornerRadius;

  float enlargedRadius = v_nodeRadius + padding;
  vec2 screenUV = v_uv - v_nodeCenter;
  `).concat(d,`

  // Query the correct shape SDF based on shapeId
  `).concat(s,`
  float nodeSdfPixels = nodeSdfNormalized * effectiveRadius - cornerRadius;

  // Label SDF with optional corner radius and rotation
  float labelSdfPixels;
  if (v_labelHalfSize.x > 0.0) {
    vec2 labelP = v_uv - v_labelCenter;
    labelSdfPixels = sdfRoundedRotatedBox(labelP, v_labelHalfSize, v_labelAngle, cornerRadius);
  } else {
    labelSdfPixels = 10000.0;
  }

  // Select area: 0=both, 1=node, 2=label
  float combinedSdf;
  if (v_backdropArea > 1.5) {
    combinedSdf = labelSdfPixels;
  } else if (v_backdropArea > 0.5) {
    combinedSdf = nodeSdfPixels;
  } else {
    combinedSdf = min(nodeSdfPixels, labelSdfPixels);
  }

  // Fill + border composite
  float outerEdge = smoothstep(v_aaWidth, -v_aaWidth, combinedSdf);
  vec4 background;
  if (borderWidth > 0.5) {
    float innerEdge = smoothstep(v_aaWidth, -v_aaWidth, combinedSdf + borderWidth);
    float fillAlpha = innerEdge * backdropColor.a;
    vec4 fill = vec4(backdropColor.rgb * fillAlpha, fillAlpha);
    float borderAlpha = (outerEdge - innerEdge) * borderColor.a;
    vec4 border = vec4(borderColor.rgb * borderAlpha, borderAlpha);
    background = fill + border * (1.0 - fill.a);
  } else {
    float fillAlpha = outerEdge * backdropColor.a;
    background = vec4(backdropColor.rgb * fillAlpha, fillAlpha);
  }

  // Gaussian-like shadow falloff (mimics canvas shadowBlur)
  vec4 shadow = vec4(0.0);
  float sigma = shadowBlur / 2.5;
  if (sigma > 0.001) {
    float shadowDist = max(0.0, combinedSdf);
    float shadowAlpha = exp(-(shadowDist * shadowDist) / (2.0 * sigma * sigma)) * shadowColor.a;
    shadow = vec4(shadowColor.rgb * shadowAlpha, shadowAlpha);
  }

  fragColor = background + shadow * (1.0 - background.a);
  fragPicking = vec4(0.0);
}
`);return h}function Rg(e){var a=["u_matrix","u_sizeRatio","u_correctionRatio","u_cameraAngle","u_resolution","u_pixelRatio","u_labelMargin","u_zoomLabelSizeRatio","u_labelPixelSnapping","u_nodeDataTexture","u_nodeDataTextureWidth","u_nodeFrameTexture","u_nodeFrameTextureWidth","u_layerAttributeTexture","u_layerAttributeTextureWidth","u_layerAttributeTexelsPerNode"],t=B(Hr(e)),r;try{for(t.s();!(r=t.n()).done;){var n=r.value;a.includes(n.name)||a.push(n.name)}}catch(o){t.e(o)}finally{t.f()}return a}function kg(e){return{vertexShader:Ag(e),fragmentShader:Cg(e),uniforms:Rg(e.shapes)}}function Dg(e,a,t,r){var n,o,i=r.label,s=i===void 0?{}:i,l=r.shapes,u=r.layers,d=r.getAttributeTexture,h=r.shapeGlobalIds;if(l.length===0)throw new Error("createBackdropProgram: at least one shape must be provided in 'shapes'");var p=(n=s.margin)!==null&&n!==void 0?n:5,c=(o=s.zoomToLabelSizeRatioFunction)!==null&&o!==void 0?o:function(){return 1},x={shapes:l,layers:u,shapeGlobalIds:h},v=kg(x),m=(function(g){function b(){var y;re(this,b);for(var _=arguments.length,T=new Array(_),S=0;S<_;S++)T[S]=arguments[S];return y=_e(this,b,[].concat(T)),A(y,"totalBackdropCount",0),A(y,"bufferCapacity",0),y}return Se(b,g),ne(b,[{key:"getDefinition",value:function(){var _=WebGL2RenderingContext,T=_.FLOAT,S=_.TRIANGLE_STRIP;return{VERTICES:4,VERTEX_SHADER_SOURCE:v.vertexShader,FRAGMENT_SHADER_SOURCE:v.fragmentShader,METHOD:S,UNIFORMS:v.uniforms,ATTRIBUTES:[{name:"a_nodeIndex",size:1,type:T},{name:"a_labelWidth",size:1,type:T},{name:"a_labelHeight",size:1,type:T},{name:"a_textHeight",size:1,type:T},{name:"a_positionMode",size:1,type:T},{name:"a_labelAngle",size:1,type:T},{name:"a_backdropColor",size:4,type:T},{name:"a_backdropShadowColor",size:4,type:T},{name:"a_backdropShadowBlur",size:1,type:T},{name:"a_backdropPadding",size:1,type:T},{name:"a_backdropBorderColor",size:4,type:T},{name:"a_backdropExtra",size:4,type:T},{name:"a_labelBoxOffset",size:2,type:T}],CONSTANT_ATTRIBUTES:[{name:"a_quadCorner",size:2,type:T}],CONSTANT_DATA:[[-1,-1],[1,-1],[-1,1],[1,1]]}}},{key:"processBackdrop",value:function(_,T){var S=this.floats,E=this.STRIDE,w=_*E;S[w++]=T.nodeIndex,S[w++]=T.labelWidth,S[w++]=T.labelHeight,S[w++]=T.textHeight,S[w++]=Ja[T.position],S[w++]=T.labelAngle,S[w++]=T.backdropColor[0],S[w++]=T.backdropColor[1],S[w++]=T.backdropColor[2],S[w++]=T.backdropColor[3],S[w++]=T.backdropShadowColor[0],S[w++]=T.backdropShadowColor[1],S[w++]=T.backdropShadowColor[2],S[w++]=T.backdropShadowColor[3],S[w++]=T.backdropShadowBlur,S[w++]=T.backdropPadding,S[w++]=T.backdropBorderColor[0],S[w++]=T.backdropBorderColor[1],S[w++]=T.backdropBorderColor[2],S[w++]=T.backdropBorderColor[3],S[w++]=T.backdropBorderWidth,S[w++]=T.backdropCornerRadius,S[w++]=T.backdropLabelPadding,S[w++]=T.backdropArea,S[w++]=T.labelBoxOffset[0],S[w++]=T.labelBoxOffset[1]}},{key:"setUniforms",value:function(_,T){var S=T.gl,E=T.uniformLocations;S.uniformMatrix3fv(E.u_matrix,!1,_.matrix),S.uniform1f(E.u_sizeRatio,_.sizeRatio),S.uniform1f(E.u_correctionRatio,_.correctionRatio),S.uniform1f(E.u_cameraAngle,_.cameraAngle),S.uniform2f(E.u_resolution,_.width*_.pixelRatio,_.height*_.pixelRatio),S.uniform1f(E.u_pixelRatio,_.pixelRatio),S.uniform1f(E.u_labelMargin,b.labelMargin),S.uniform1f(E.u_zoomLabelSizeRatio,1/c(_.zoomRatio)),S.uniform1f(E.u_labelPixelSnapping,_.labelPixelSnapping),S.uniform1i(E.u_nodeDataTexture,_.nodeDataTextureUnit),S.uniform1i(E.u_nodeDataTextureWidth,_.nodeDataTextureWidth),S.uniform1i(E.u_nodeFrameTexture,_.nodeFrameTextureUnit),S.uniform1i(E.u_nodeFrameTextureWidth,_.nodeFrameTextureWidth);var w=d();E.u_layerAttributeTexture&&w&&(w.bind(Zt),S.uniform1i(E.u_layerAttributeTexture,Zt),S.uniform1i(E.u_layerAttributeTextureWidth,w.getTextureWidth()),S.uniform1i(E.u_layerAttributeTexelsPerNode,w.getTexelsPerItem()));var k=B(Hr(l)),C;try{for(k.s();!(C=k.n()).done;){var N=C.value;this.setTypedUniform(N,T)}}catch(R){k.e(R)}finally{k.f()}}},{key:"hasNothingToRender",value:function(){return this.totalBackdropCount===0}},{key:"drawWebGL",value:function(_,T){var S=T.gl;this.totalBackdropCount!==0&&(this.isInstanced?S.drawArraysInstanced(_,0,this.VERTICES,this.totalBackdropCount):S.drawArrays(_,0,this.totalBackdropCount*this.VERTICES))}},{key:"reallocate",value:function(_){this.totalBackdropCount=_,_>this.bufferCapacity&&(this.bufferCapacity=Math.max(_,Math.ceil(this.bufferCapacity*1.5)||10),ke(b,"reallocate",this,3)([this.bufferCapacity]))}}])})(ya);return A(m,"labelMargin",p),new m(e,a,t)}function Lg(){var e=`#version 300 es

in float a_nodeIndex;
in vec4 a_id;
in vec4 a_color;
in float a_labelWidth;
in float a_labelHeight;
in float a_textHeight;
in float a_positionMode;
in float a_labelAngle;
in float a_padding;
in vec2 a_quadCorner;

uniform mat3 u_matrix;
uniform float u_sizeRatio;
uniform float u_correctionRatio;
uniform float u_cameraAngle;
uniform vec2 u_resolution;
uniform float u_pixelRatio;
uniform float u_labelMargin;
uniform float u_zoomLabelSizeRatio;
uniform float u_labelPixelSnapping;
uniform float u_pickingPadding;
uniform sampler2D u_nodeDataTexture;
uniform int u_nodeDataTextureWidth;
uniform sampler2D u_nodeFrameTexture;
uniform int u_nodeFrameTextureWidth;

out vec4 v_id;
out vec4 v_color;

`.concat(Mt,`
`).concat(ba,`
`).concat(tr,`
`).concat(ud,`

void main() {
  int nodeIdx = int(a_nodeIndex);

  // Node data: (x, y, size, shapeId).
  vec4 nodeData = readNodeData(u_nodeDataTexture, u_nodeDataTextureWidth, nodeIdx);
  vec2 nodePosition = nodeData.xy;
  float nodeSize = nodeData.z;

  // Shape-aware edge distance, read once from the shared frame texture.
  float edgeDist = readFrameTexel(u_nodeFrameTexture, u_nodeFrameTextureWidth, nodeIdx).r;

  // Per-node label rotation alignment: 0 = viewport, 1 = label turns with camera.
  float labelRotation = readNodeFlags(u_nodeDataTexture, u_nodeDataTextureWidth, nodeIdx).g;

  `).concat(sd,`

  float zoomScale = u_zoomLabelSizeRatio;
  float labelW = a_labelWidth * zoomScale * u_pixelRatio;
  float labelH = a_labelHeight * zoomScale * u_pixelRatio;
  float labelMargin = u_labelMargin * zoomScale * u_pixelRatio;
#ifdef PICKING_MODE
  float padding = u_pickingPadding * u_pixelRatio;
#else
  float padding = a_padding * u_pixelRatio;
#endif

  if (labelW <= 0.0) {
    gl_Position = vec4(2.0, 0.0, 0.0, 1.0);
    v_id = vec4(0.0);
    v_color = vec4(0.0);
    return;
  }

  vec2 labelHalfSize = vec2(labelW * 0.5 + padding, labelH * 0.5 + padding);
  vec2 labelOffset = vec2(0.0);

  // Graph-aligned labels add the camera angle so the rect orbits with the text.
  float labelAngle = a_labelAngle - labelRotation * u_cameraAngle;
  float la_c = cos(labelAngle);
  float la_s = sin(labelAngle);
  mat2 labelRotMat = mat2(la_c, -la_s, la_s, la_c);

  vec3 nodeClip = u_matrix * vec3(nodePosition, 1.0);
  vec2 nodeScreen = vec2(
    (nodeClip.x + 1.0) * u_resolution.x,
    (1.0 - nodeClip.y) * u_resolution.y
  ) * 0.5;
  vec2 snapDelta = (round(nodeScreen) - nodeScreen) * u_labelPixelSnapping;

  if (a_positionMode < 4.0) {
    float labelStart = nodeRadiusPixels * edgeDist + labelMargin;
    float textHalf = a_textHeight * zoomScale * u_pixelRatio * 0.5;
    // Box center uses the text half-size; the padding expands the quad below.
    labelOffset = labelRotMat * labelBoxCenter(a_positionMode, labelStart, vec2(labelW * 0.5, labelH * 0.5), textHalf);
  }

  // Rotate the rect with the label so it stays aligned with the (rotated) text.
  vec2 localPos = labelOffset + labelRotMat * (a_quadCorner * labelHalfSize);
  vec2 ndcOffset = (localPos + snapDelta) * 2.0 / u_resolution;
  ndcOffset.y = -ndcOffset.y;

  gl_Position = vec4(nodeClip.xy + ndcOffset, 0.0, 1.0);
  v_id = a_id;
  v_color = a_color;
}
`);return e}function Fg(e,a,t,r){var n,o,i=r.label,s=i===void 0?{}:i,l=(n=s.margin)!==null&&n!==void 0?n:er,u=(o=s.zoomToLabelSizeRatioFunction)!==null&&o!==void 0?o:function(){return 1},d=Lg(),h=(function(p){function c(){var x;re(this,c);for(var v=arguments.length,m=new Array(v),g=0;g<v;g++)m[g]=arguments[g];return x=_e(this,c,[].concat(m)),A(x,"totalCount",0),A(x,"bufferCapacity",0),x}return Se(c,p),ne(c,[{key:"getDefinition",value:function(){var v=WebGL2RenderingContext,m=v.FLOAT,g=v.UNSIGNED_BYTE,b=v.TRIANGLE_STRIP;return{VERTICES:4,VERTEX_SHADER_SOURCE:d,FRAGMENT_SHADER_SOURCE:Pg,METHOD:b,UNIFORMS:["u_matrix","u_sizeRatio","u_correctionRatio","u_cameraAngle","u_resolution","u_pixelRatio","u_labelMargin","u_zoomLabelSizeRatio","u_labelPixelSnapping","u_pickingPadding","u_nodeDataTexture","u_nodeDataTextureWidth","u_nodeFrameTexture","u_nodeFrameTextureWidth"],ATTRIBUTES:[{name:"a_nodeIndex",size:1,type:m},{name:"a_id",size:4,type:g,normalized:!0},{name:"a_color",size:4,type:g,normalized:!0},{name:"a_labelWidth",size:1,type:m},{name:"a_labelHeight",size:1,type:m},{name:"a_textHeight",size:1,type:m},{name:"a_positionMode",size:1,type:m},{name:"a_labelAngle",size:1,type:m},{name:"a_padding",size:1,type:m}],CONSTANT_ATTRIBUTES:[{name:"a_quadCorner",size:2,type:m}],CONSTANT_DATA:[[-1,-1],[1,-1],[-1,1],[1,1]]}}},{key:"processLabelBackground",value:function(v,m){var g=this.floats,b=this.ints,y=v*this.STRIDE;g[y++]=m.nodeIndex,b[y++]=m.id,g[y++]=m.color,g[y++]=m.labelWidth,g[y++]=m.labelHeight,g[y++]=m.textHeight,g[y++]=m.positionMode,g[y++]=m.labelAngle,g[y++]=m.padding}},{key:"setUniforms",value:function(v,m){var g=m.gl,b=m.uniformLocations;g.uniformMatrix3fv(b.u_matrix,!1,v.matrix),g.uniform1f(b.u_sizeRatio,v.sizeRatio),g.uniform1f(b.u_correctionRatio,v.correctionRatio),g.uniform1f(b.u_cameraAngle,v.cameraAngle),g.uniform2f(b.u_resolution,v.width*v.pixelRatio,v.height*v.pixelRatio),g.uniform1f(b.u_pixelRatio,v.pixelRatio),g.uniform1f(b.u_labelMargin,c.labelMargin),g.uniform1f(b.u_zoomLabelSizeRatio,1/u(v.zoomRatio)),g.uniform1f(b.u_labelPixelSnapping,v.labelPixelSnapping),g.uniform1f(b.u_pickingPadding,v.labelPickingPadding),g.uniform1i(b.u_nodeDataTexture,v.nodeDataTextureUnit),g.uniform1i(b.u_nodeDataTextureWidth,v.nodeDataTextureWidth),g.uniform1i(b.u_nodeFrameTexture,v.nodeFrameTextureUnit),g.uniform1i(b.u_nodeFrameTextureWidth,v.nodeFrameTextureWidth)}},{key:"hasNothingToRender",value:function(){return this.totalCount===0}},{key:"drawWebGL",value:function(v,m){var g=m.gl;this.totalCount!==0&&g.drawArraysInstanced(g.TRIANGLE_STRIP,0,this.VERTICES,this.totalCount)}},{key:"reallocate",value:function(v){this.totalCount=v,v>this.bufferCapacity&&(this.bufferCapacity=Math.max(v,Math.ceil(this.bufferCapacity*1.5)||10),ke(c,"reallocate",this,3)([this.bufferCapacity]))}}])})(ya);return A(h,"labelMargin",l),new h(e,a,t)}function Ng(e,a,t,r,n){var o=e+n*4,i=document.createElement("canvas");i.width=o,i.height=o;var s=i.getContext("2d",{willReadFrequently:!0});return s.font="".concat(r," ").concat(t," ").concat(e,"px ").concat(a),s.textBaseline="alphabetic",s.textAlign="left",s.fillStyle="black",{ctx:s,canvasSize:o,gridOuter:new Float64Array(o*o),gridInner:new Float64Array(o*o),f:new Float64Array(o),z:new Float64Array(o+1),v:new Uint16Array(o)}}function Ig(e,a,t,r,n){var o=e.ctx,i=e.canvasSize,s=o.measureText(a),l=s.width,u=s.actualBoundingBoxAscent,d=s.actualBoundingBoxDescent,h=s.actualBoundingBoxLeft,p=s.actualBoundingBoxRight,c=Math.ceil(u),x=Math.ceil(h),v=Math.max(0,Math.min(i-t,Math.ceil(h)+Math.ceil(p))),m=Math.min(i-t,c+Math.ceil(d)),g=v+2*t,b=m+2*t,y=Math.max(g*b,0),_=new Uint8ClampedArray(y),T={data:_,width:g,height:b,glyphWidth:v,glyphHeight:m,glyphTop:c,glyphLeft:x,glyphAdvance:l};if(v===0||m===0)return T;var S=e.gridInner,E=e.gridOuter;o.clearRect(t,t,v,m),o.fillText(a,t+x,t+c);var w=o.getImageData(t,t,v,m);E.fill(Or,0,y),S.fill(0,0,y);for(var k=0;k<m;k++)for(var C=0;C<v;C++){var N=w.data[4*(k*v+C)+3]/255;if(N!==0){var R=(k+t)*g+C+t;if(N===1)E[R]=0,S[R]=Or;else{var I=.5-N;E[R]=I>0?I*I:0,S[R]=I<0?I*I:0}}}Yu(E,0,0,g,b,g,e.f,e.v,e.z),Yu(S,t,t,v,m,g,e.f,e.v,e.z);for(var L=0;L<y;L++){var P=Math.sqrt(E[L])-Math.sqrt(S[L]);_[L]=Math.round(255-255*(P/r+n))}return T}function Yu(e,a,t,r,n,o,i,s,l){for(var u=a;u<a+r;u++)Zu(e,t*o+u,o,n,i,s,l);for(var d=t;d<t+n;d++)Zu(e,d*o+a,1,r,i,s,l)}function Zu(e,a,t,r,n,o,i){o[0]=0,i[0]=-Or,i[1]=Or,n[0]=e[a];for(var s=1,l=0,u=0;s<r;s++){n[s]=e[a+s*t];var d=s*s;do{var h=o[l];u=(n[s]-n[h]+d-h*h)/(s-h)/2}while(u<=i[l]&&--l>-1);l++,o[l]=s,i[l]=u,i[l+1]=Or}for(var p=0,c=0;p<r;p++){for(;i[c+1]<p;)c++;var x=o[c],v=p-x;e[a+p*t]=n[x]+v*v}}function zg(){var e=`  // -------------------------------------------------------------------------
  // Step 3: Calculate position offset from the shared edge distance
  // -------------------------------------------------------------------------
  vec2 positionOffset = vec2(0.0);

  if (a_positionMode < 4.0) {
    vec2 screenDir = getLabelDirection(a_positionMode);
    float boundaryDistPixels = nodeRadiusPixels * edgeDist;
    positionOffset = screenDir * (boundaryDistPixels + margin);
  }`,a=`#version 300 es

// ============================================================================
// Attributes
// ============================================================================

// Per-character (instanced)
in float a_nodeIndex;        // Index into node data texture
in vec2 a_charOffset;        // Character offset from label origin (pixels)
in vec2 a_charSize;          // Character dimensions (pixels)
in vec4 a_texCoords;         // Atlas coords: (x, y, width, height) in pixels
in vec4 a_color;             // Text color (RGBA)
in float a_margin;           // Gap between node edge and label (pixels)
in float a_positionMode;     // Position: 0=right, 1=left, 2=above, 3=below, 4=over
in float a_labelWidth;       // Total label width (pixels)
in float a_labelHeight;      // Label height (pixels)
in float a_verticalCenter;   // Vertical center offset from baseline (pixels)
in float a_textHeight;       // Actual text height: maxAscent + maxDescent (pixels)
in float a_labelAngle;       // Label rotation angle (radians)

// Per-vertex (constant quad corners)
in vec2 a_quadCorner;        // Quad corner: [-1,-1], [1,-1], [-1,1], [1,1]

// ============================================================================
// Uniforms
// ============================================================================

uniform mat3 u_matrix;
uniform float u_sizeRatio;
uniform float u_correctionRatio;
uniform float u_cameraAngle;
uniform vec2 u_resolution;
uniform vec2 u_atlasSize;
uniform sampler2D u_nodeDataTexture;
uniform int u_nodeDataTextureWidth;
uniform sampler2D u_nodeFrameTexture;
uniform int u_nodeFrameTextureWidth;
uniform float u_zoomLabelSizeRatio;
uniform float u_labelPixelSnapping;
uniform float u_pixelRatio;

// ============================================================================
// Varyings
// ============================================================================

out vec2 v_texCoord;
out vec4 v_color;
out float v_fontScale;

// ============================================================================
// Constants
// ============================================================================

const float bias = 255.0 / 254.0;
const float ATLAS_FONT_SIZE = `.concat(we(Mg),`;

// ============================================================================
// Helper Functions
// ============================================================================

`).concat(Mt,`
`).concat(ba,`
`).concat(tr,`
`).concat(ld,`

// ============================================================================
// Main
// ============================================================================

void main() {
  // -------------------------------------------------------------------------
  // Step 0: Fetch node data + shared edge distance from textures
  // -------------------------------------------------------------------------
  // Node-data texture format: vec4(x, y, size, shapeId)
  // 2D texture layout: texCoord = (index % width, index / width)
  int nodeIdx = int(a_nodeIndex);
  vec4 nodeData = readNodeData(u_nodeDataTexture, u_nodeDataTextureWidth, nodeIdx);
  vec2 a_anchorPosition = nodeData.xy;
  float a_nodeSize = nodeData.z;

  // Normalized edge distance from the shared frame texture (the frame-pass ran
  // the SDF search once; the label just reads the result).
  float edgeDist = readFrameTexel(u_nodeFrameTexture, u_nodeFrameTextureWidth, nodeIdx).r;

  // Per-node label rotation alignment: 0 = viewport, 1 = label turns with camera.
  float labelRotation = readNodeFlags(u_nodeDataTexture, u_nodeDataTextureWidth, nodeIdx).g;

  // Apply zoom-dependent label size scaling
  // Positional values are in CSS pixels; multiply by u_pixelRatio to convert to
  // physical pixels, which is what the NDC conversion (/ u_resolution) expects.
  float zoomScale = u_zoomLabelSizeRatio;
  float margin = a_margin * zoomScale * u_pixelRatio;
  vec2 charOffset = a_charOffset * zoomScale * u_pixelRatio;
  vec2 charSize = a_charSize * zoomScale * u_pixelRatio;
  float labelWidth = a_labelWidth * zoomScale * u_pixelRatio;
  float labelHeight = a_labelHeight * zoomScale;

  // Font scale: ratio of CSS label size to the base atlas font size.
  // Divided by u_pixelRatio because the atlas is generated at ATLAS_FONT_SIZE * pixelRatio,
  // which cancels out the u_pixelRatio in the fragment shader's gamma formula and keeps
  // the anti-aliasing band width consistent across pixel densities.
  v_fontScale = a_labelHeight * zoomScale / (ATLAS_FONT_SIZE * u_pixelRatio);

  // -------------------------------------------------------------------------
  // Step 1: Transform node position to clip space
  // -------------------------------------------------------------------------
  vec3 anchorClip = u_matrix * vec3(a_anchorPosition, 1.0);

  // -------------------------------------------------------------------------
  // Step 2: Convert node size to screen pixels
  // -------------------------------------------------------------------------
  float matrixScaleX = length(vec2(u_matrix[0][0], u_matrix[1][0]));
  float nodeRadiusGraphSpace = a_nodeSize * u_correctionRatio / u_sizeRatio * 2.0;
  float nodeRadiusNDC = nodeRadiusGraphSpace * matrixScaleX;
  float nodeRadiusPixels = nodeRadiusNDC * u_resolution.x / 2.0;

`).concat(e,`

  // -------------------------------------------------------------------------
  // Step 4: Calculate final vertex position
  // -------------------------------------------------------------------------
  vec2 cornerOffset = (a_quadCorner + 1.0) * 0.5;
  vec2 charPixelPos = positionOffset + charOffset + cornerOffset * charSize;

  // Apply text alignment based on position mode
  float verticalCenter = a_verticalCenter * zoomScale * u_pixelRatio;
  float textHeight = a_textHeight * zoomScale * u_pixelRatio;
  float baselineToDescent = textHeight / 2.0 - verticalCenter;
  float baselineToAscent = textHeight / 2.0 + verticalCenter;

  if (a_positionMode < 0.5) {
    // Right: vertically center
    charPixelPos.y += verticalCenter;
  } else if (a_positionMode < 1.5) {
    // Left: right-align and vertically center
    charPixelPos.x -= labelWidth;
    charPixelPos.y += verticalCenter;
  } else if (a_positionMode < 2.5) {
    // Above: center horizontally, bottom of text at anchor
    charPixelPos.x -= labelWidth * 0.5;
    charPixelPos.y -= baselineToDescent;
  } else if (a_positionMode < 3.5) {
    // Below: center horizontally, top of text at anchor
    charPixelPos.x -= labelWidth * 0.5;
    charPixelPos.y += baselineToAscent;
  } else {
    // Over: center both
    charPixelPos.x -= labelWidth * 0.5;
    charPixelPos.y += verticalCenter;
  }

  // Apply label angle rotation. Graph-aligned labels add the camera angle so the
  // whole label orbits the node in lockstep with the frame-pass edge distance.
  float labelAngle = a_labelAngle - labelRotation * u_cameraAngle;
  float la_c = cos(labelAngle);
  float la_s = sin(labelAngle);
  mat2 labelRotMat = mat2(la_c, -la_s, la_s, la_c);
  charPixelPos = labelRotMat * charPixelPos;

  // Snap node center to pixel grid so label/backdrop/attachment move as a unit
  vec2 nodeScreen = vec2(
    (anchorClip.x + 1.0) * u_resolution.x,
    (1.0 - anchorClip.y) * u_resolution.y
  ) * 0.5;
  charPixelPos += (round(nodeScreen) - nodeScreen) * u_labelPixelSnapping;

  // Convert to NDC (flip Y: screen Y-down -> clip Y-up)
  vec2 ndcOffset = vec2(charPixelPos.x, -charPixelPos.y) * 2.0 / u_resolution;
  gl_Position = vec4(anchorClip.xy + ndcOffset, 0.0, 1.0);

  // -------------------------------------------------------------------------
  // Step 5: Texture coordinates
  // -------------------------------------------------------------------------
  v_texCoord = (a_texCoords.xy + cornerOffset * a_texCoords.zw) / u_atlasSize;

  // -------------------------------------------------------------------------
  // Step 6: Pass color
  // -------------------------------------------------------------------------
  v_color = a_color;
  v_color.a *= bias;
}
`);return a}function Gg(){var e=`#version 300 es
precision highp float;

in vec2 v_texCoord;
in vec4 v_color;
in float v_fontScale;

uniform sampler2D u_atlas;
uniform float u_gamma;
uniform float u_sdfBuffer;
uniform float u_pixelRatio;

// Fragment output (single target - picking handled via separate pass)
out vec4 fragColor;

void main() {
  #ifdef PICKING_MODE
    // Labels are not pickable - discard all fragments in picking mode
    fragColor = vec4(0.0);
    discard;
  #else
    // Sample SDF value from atlas (high = inside glyph, low = outside)
    float sdfValue = texture(u_atlas, v_texCoord).a;

    // Edge threshold: 1.0 - cutoff = 0.75 for default cutoff=0.25
    // This is where the glyph edge is located in the SDF
    float edgeThreshold = 1.0 - u_sdfBuffer;

    // Gamma controls the anti-aliasing band width.
    // Scale inversely with font scale so small labels get a wider AA band
    // (smoother) and large labels get a tighter band (sharper).
    float gamma = u_gamma / (u_pixelRatio * v_fontScale);

    // Pure gamma-based anti-aliasing using smoothstep
    // The AA band extends from (threshold - gamma) to (threshold + gamma)
    float alpha = smoothstep(edgeThreshold - gamma, edgeThreshold + gamma, sdfValue);

    // Premultiplied alpha output for correct blending
    float finalAlpha = v_color.a * alpha;
    fragColor = vec4(v_color.rgb * finalAlpha, finalAlpha);
  #endif
}
`;return e}function Bg(){return["u_matrix","u_sizeRatio","u_correctionRatio","u_cameraAngle","u_resolution","u_atlasSize","u_atlas","u_gamma","u_sdfBuffer","u_pixelRatio","u_nodeDataTexture","u_nodeDataTextureWidth","u_nodeFrameTexture","u_nodeFrameTextureWidth","u_zoomLabelSizeRatio","u_labelPixelSnapping"]}function Og(){return{vertexShader:zg(),fragmentShader:Gg(),uniforms:Bg()}}function Ug(e,a,t,r){var n,o,i=r.label,s=i===void 0?{}:i,l=(n=s.margin)!==null&&n!==void 0?n:er,u=(o=s.zoomToLabelSizeRatioFunction)!==null&&o!==void 0?o:function(){return 1},d=Og(),h=(function(p){function c(x,v,m){var g,b,y,_;if(re(this,c),_=_e(this,c,[x,v,m]),A(_,"atlasTexture",null),A(_,"atlasNeedsUpdate",!1),A(_,"labelGlyphCache",new Map),_.atlasFontSize=At.fontSize*zr(),_.atlasManager=new xa({fontSize:_.atlasFontSize}),_.gamma=.025,_.sdfBuffer=At.cutoff,_.atlasTexture=x.createTexture(),!_.atlasTexture)throw new Error("NodeLabelProgram: failed to create atlas texture");x.bindTexture(x.TEXTURE_2D,_.atlasTexture),x.texParameteri(x.TEXTURE_2D,x.TEXTURE_WRAP_S,x.CLAMP_TO_EDGE),x.texParameteri(x.TEXTURE_2D,x.TEXTURE_WRAP_T,x.CLAMP_TO_EDGE),x.texParameteri(x.TEXTURE_2D,x.TEXTURE_MIN_FILTER,x.LINEAR),x.texParameteri(x.TEXTURE_2D,x.TEXTURE_MAG_FILTER,x.LINEAR),x.bindTexture(x.TEXTURE_2D,null),_.atlasManager.on(xa.ATLAS_UPDATED_EVENT,function(){_.atlasNeedsUpdate=!0});var T={family:((g=s.font)===null||g===void 0?void 0:g.family)||"sans-serif",weight:((b=s.font)===null||b===void 0?void 0:b.weight)||"normal",style:((y=s.font)===null||y===void 0?void 0:y.style)||"normal"};return _.defaultFontKey=_.atlasManager.registerFont(T),_}return Se(c,p),ne(c,[{key:"getDefinition",value:function(){var v=WebGL2RenderingContext,m=v.FLOAT,g=v.UNSIGNED_BYTE,b=v.TRIANGLE_STRIP;return{VERTICES:4,VERTEX_SHADER_SOURCE:d.vertexShader,FRAGMENT_SHADER_SOURCE:d.fragmentShader,METHOD:b,UNIFORMS:d.uniforms,ATTRIBUTES:[{name:"a_nodeIndex",size:1,type:m},{name:"a_charOffset",size:2,type:m},{name:"a_charSize",size:2,type:m},{name:"a_texCoords",size:4,type:m},{name:"a_color",size:4,type:g,normalized:!0},{name:"a_margin",size:1,type:m},{name:"a_positionMode",size:1,type:m},{name:"a_labelWidth",size:1,type:m},{name:"a_labelHeight",size:1,type:m},{name:"a_verticalCenter",size:1,type:m},{name:"a_textHeight",size:1,type:m},{name:"a_labelAngle",size:1,type:m}],CONSTANT_ATTRIBUTES:[{name:"a_quadCorner",size:2,type:m}],CONSTANT_DATA:[[-1,-1],[1,-1],[-1,1],[1,1]]}}},{key:"prepareLabelGlyphs",value:function(v,m){if(m.hidden||!m.text){this.labelGlyphCache.delete(v);return}var g=m.text,b=m.fontKey||this.defaultFontKey;this.atlasManager.ensureGlyphs(g,b);var y=[],_=[],T=0,S=0,E=0,w=B(g),k;try{for(w.s();!(k=w.n()).done;){var C=k.value,N=C.codePointAt(0);if(N===void 0){y.push(void 0),_.push(T);continue}var R=this.atlasManager.getGlyph(N,b);y.push(R),_.push(T),R&&(T+=R.advance,S=Math.max(S,R.bearingY),E=Math.max(E,R.atlasHeight-R.bearingY))}}catch(I){w.e(I)}finally{w.f()}this.labelGlyphCache.set(v,{glyphs:y,xOffsets:_,totalWidth:T,totalHeight:S+E,verticalCenterOffset:(S-E)/2})}},{key:"processCharacter",value:function(v,m,g,b){var y=this.floats,_=this.STRIDE,T=v*_,S=this.labelGlyphCache.get(m.parentKey);if(!S||!S.glyphs[b]){for(var E=0;E<_;E++)y[T+E]=0;return}var w=S.glyphs[b],k=S.xOffsets[b],C=m.size/this.atlasFontSize,N=lt(m.color),R=T;y[R++]=m.nodeIndex,y[R++]=(k+w.bearingX)*C,y[R++]=-w.bearingY*C,y[R++]=w.atlasWidth*C,y[R++]=w.atlasHeight*C,y[R++]=w.atlasX,y[R++]=w.atlasY,y[R++]=w.atlasWidth,y[R++]=w.atlasHeight,y[R++]=N,y[R++]=m.margin,y[R++]=Ja[m.position],y[R++]=S.totalWidth*C,y[R++]=m.size,y[R++]=S.verticalCenterOffset*C,y[R++]=S.totalHeight*C,y[R++]=m.labelAngle}},{key:"processLabel",value:function(v,m,g){return this.prepareLabelGlyphs(v,g),ke(c,"processLabel",this,3)([v,m,g])}},{key:"updateAtlasTexture",value:function(){if(this.atlasNeedsUpdate){var v=this.normalProgram.gl,m=this.atlasManager.getTextures();if(m.length!==0){var g=m[0];v.bindTexture(v.TEXTURE_2D,this.atlasTexture),v.texImage2D(v.TEXTURE_2D,0,v.RGBA,g.width,g.height,0,v.RGBA,v.UNSIGNED_BYTE,g.data),v.bindTexture(v.TEXTURE_2D,null),this.atlasNeedsUpdate=!1}}}},{key:"setUniforms",value:function(v,m){var g=m.gl,b=m.uniformLocations;g.uniformMatrix3fv(b.u_matrix,!1,v.matrix),g.uniform1f(b.u_sizeRatio,v.sizeRatio),g.uniform1f(b.u_correctionRatio,v.correctionRatio),g.uniform1f(b.u_cameraAngle,v.cameraAngle),g.uniform2f(b.u_resolution,v.width*v.pixelRatio,v.height*v.pixelRatio);var y=this.atlasManager.getTextures();y.length>0?g.uniform2f(b.u_atlasSize,y[0].width,y[0].height):g.uniform2f(b.u_atlasSize,1,1),g.activeTexture(g.TEXTURE0),g.bindTexture(g.TEXTURE_2D,this.atlasTexture),g.uniform1i(b.u_atlas,0),b.u_nodeDataTexture!==void 0&&g.uniform1i(b.u_nodeDataTexture,v.nodeDataTextureUnit),b.u_nodeDataTextureWidth!==void 0&&g.uniform1i(b.u_nodeDataTextureWidth,v.nodeDataTextureWidth),g.uniform1i(b.u_nodeFrameTexture,v.nodeFrameTextureUnit),g.uniform1i(b.u_nodeFrameTextureWidth,v.nodeFrameTextureWidth),g.uniform1f(b.u_gamma,this.gamma),g.uniform1f(b.u_sdfBuffer,this.sdfBuffer),g.uniform1f(b.u_pixelRatio,v.pixelRatio),g.uniform1f(b.u_zoomLabelSizeRatio,1/c.zoomToLabelSizeRatioFunction(v.zoomRatio)),g.uniform1f(b.u_labelPixelSnapping,v.labelPixelSnapping)}},{key:"renderProgram",value:function(v,m){this.updateAtlasTexture(),this.atlasManager.hasPendingGlyphs()&&(this.atlasManager.flush(),this.updateAtlasTexture()),ke(c,"renderProgram",this,3)([v,m])}},{key:"registerFont",value:function(v){var m=arguments.length>1&&arguments[1]!==void 0?arguments[1]:"normal",g=arguments.length>2&&arguments[2]!==void 0?arguments[2]:"normal";return this.atlasManager.registerFont({family:v,weight:m,style:g})}},{key:"getAtlasManager",value:function(){return this.atlasManager}},{key:"measureLabel",value:function(v,m,g){var b=g||this.defaultFontKey;this.atlasManager.ensureGlyphs(v,b),this.atlasManager.hasPendingGlyphs()&&this.atlasManager.flush();var y=0,_=0,T=0,S=B(v),E;try{for(S.s();!(E=S.n()).done;){var w=E.value,k=w.codePointAt(0);if(k!==void 0){var C=this.atlasManager.getGlyph(k,b);C&&(y+=C.advance,_=Math.max(_,C.bearingY),T=Math.max(T,C.atlasHeight-C.bearingY))}}}catch(R){S.e(R)}finally{S.f()}var N=m/this.atlasFontSize;return{width:y*N,height:m,textHeight:(_+T)*N}}},{key:"ensureGlyphsReady",value:function(v,m){var g=m||this.defaultFontKey,b=B(v),y;try{for(b.s();!(y=b.n()).done;){var _=y.value;this.atlasManager.ensureGlyphs(_,g)}}catch(T){b.e(T)}finally{b.f()}this.atlasManager.flush()}},{key:"kill",value:function(){var v=this.normalProgram.gl;this.atlasTexture&&(v.deleteTexture(this.atlasTexture),this.atlasTexture=null),this.atlasManager.destroy(),this.labelGlyphCache.clear(),ke(c,"kill",this,3)([])}}])})(hd);return A(h,"labelMargin",l),A(h,"zoomToLabelSizeRatioFunction",u),new h(e,a,t)}function Hg(e,a,t){var r=fs(e),n=Hr(e).map(function(x){return"uniform ".concat(x.type," ").concat(x.name,";")}).join(`
`),o=hg(e,t),i=o.code,s=o.multiShape,l=ar(e,a),u=Object.keys(l.specs).map(function(x){return"float v_".concat(x,";")}).join(`
`),d=Qa(l,{varPrefix:"nodeAttr",baseTexelExpr:"nodeIdx * u_layerAttributeTexelsPerNode",textureWidthUniform:"u_layerAttributeTextureWidth",textureSamplerUniform:"u_layerAttributeTexture"}),h=d.fetchCode,p=d.varyingAssignments,c=`#version 300 es
precision highp float;

uniform float u_cameraAngle;
uniform sampler2D u_nodeDataTexture;
uniform int u_nodeDataTextureWidth;
uniform float u_frameTextureWidth;
uniform float u_frameTextureHeight;
uniform sampler2D u_layerAttributeTexture;
uniform int u_layerAttributeTextureWidth;
uniform int u_layerAttributeTexelsPerNode;
`.concat(n,`

in float a_nodeIndex;     // node-data texture index (also the target frame texel)
in float a_positionMode;  // 0=right 1=left 2=above 3=below 4=over
in float a_labelAngle;    // intrinsic label angle (radians)

out float v_edgeDist;

// Shape attributes (plain globals: this pass is vertex-only)
`).concat(u,`

`).concat(Mt,`
`).concat(ba,`
`).concat(r,`
`).concat(i,`
`).concat(ld,`

void main() {
  int nodeIdx = int(a_nodeIndex);
`).concat(h,`
`).concat(p,`
  `).concat(s?`// Multi-shape: the shape id lives in the node-data texture's .w channel:
  g_shapeId = int(readNodeData(u_nodeDataTexture, u_nodeDataTextureWidth, nodeIdx).w);`:"// Single-shape mode, shape id not needed",`

  // Per-node rotation alignment (0 = viewport, 1 = graph).
  vec4 nodeFlags = readNodeFlags(u_nodeDataTexture, u_nodeDataTextureWidth, nodeIdx);
  float nodeRotation = nodeFlags.r;
  float labelRotation = nodeFlags.g;

  // Effective angle: intrinsic (style-given) plus the camera angle when the label
  // is graph-aligned. The companions place the box at this same angle.
  float effectiveAngle = a_labelAngle - labelRotation * u_cameraAngle;

  // The "over" mode (4) sits on the node center, so it has no edge distance.
  float edgeDist = 0.0;
  if (a_positionMode < 4.0) {
    vec2 screenDir = getLabelDirection(a_positionMode);
    // Rotate by the effective label angle. Inlined rather than via rotate2D()
    // because the shape SDFs (getShapeGLSLForShapes) already define that helper
    // for multi-shape programs, and redefining it would be a GLSL error.
    float ea_c = cos(effectiveAngle);
    float ea_s = sin(effectiveAngle);
    vec2 rotatedScreenDir = mat2(ea_c, -ea_s, ea_s, ea_c) * screenDir;
    // Screen (Y-down) -> SDF (Y-up).
    vec2 sdfDir = vec2(rotatedScreenDir.x, -rotatedScreenDir.y);
    // Counter-rotate into the shape's local frame for graph-aligned nodes, so the
    // boundary is queried against the shape's actual on-screen orientation.
    float nodeCa = -u_cameraAngle * nodeRotation;
    float nc = cos(nodeCa), ns = sin(nodeCa);
    sdfDir = mat2(nc, -ns, ns, nc) * sdfDir;
    edgeDist = findEdgeDistance(sdfDir, 1.0);
  }
  v_edgeDist = edgeDist;

  // Scatter to this node's texel center in the frame texture.
  float x = mod(a_nodeIndex, u_frameTextureWidth);
  float y = floor(a_nodeIndex / u_frameTextureWidth);
  vec2 ndc = (vec2(x, y) + 0.5) / vec2(u_frameTextureWidth, u_frameTextureHeight) * 2.0 - 1.0;
  gl_Position = vec4(ndc, 0.0, 1.0);
  gl_PointSize = 1.0;
}
`);return c}function md(e,a,t,r,n){var o,i=r.label,s=i===void 0?{}:i,l=r.shapes;if(l.length===0)throw new Error("createNodeProgram: at least one shape must be provided in 'shapes'");var u={},d=[],h;l.forEach(function(E,w){var k=rg(E);w===0&&(h=k),u[E.name]=w,d[w]=Wr(k)});var p=K(r.layers),c=Ku({shapes:l,layers:p,shapeGlobalIds:l.length>1?d:void 0,antialias:n}),x=Ug(e,null,t,{label:s}),v=Dg(e,null,t,{shapes:l,layers:p,getAttributeTexture:function(){return S.getAttributeTexture()},label:s,shapeGlobalIds:l.length>1?d:void 0}),m=Fg(e,a,t,{label:s}),g=r.labelAttachments&&Object.keys(r.labelAttachments).length>0?_g(e,null,t,{label:s}):null,b=new pd(e,{shapes:l,layers:p,shapeGlobalIds:l.length>1?d:void 0}),y=mo(l,p),_=dt(y),T=(o=(function(E){function w(k,C,N){var R;re(this,w),R=_e(this,w,[k,C,N]),A(R,"layerLifecycles",new Map),A(R,"layersNeedingRegeneration",new Set),A(R,"attrDescriptors",[]),R._pickingBuffer=C;var I=T.layerTextures.get(k);I||(I=new co(k,_),T.layerTextures.set(k,I)),R.layerAttributeTexture=I;var L=T.textureRefCounts.get(k)||0;T.textureRefCounts.set(k,L+1),R.packedAttributeData=new Float32Array(_.floatsPerItem),p.forEach(function(z,M){if(z.lifecycle){var F={gl:k,renderer:{refresh:function(){return N.refresh()}},getUniformLocation:function(W){return k.getUniformLocation(R.normalProgram.program,W)},requestShaderRegeneration:function(){R.layersNeedingRegeneration.add(M)},requestRefresh:function(){N.refresh()}},D=z.lifecycle(F);R.layerLifecycles.set(M,D)}}),R.layerLifecycles.forEach(function(z){var M;(M=z.init)===null||M===void 0||M.call(z)});var P=new Map;return R.layerLifecycles.forEach(function(z,M){z.getAttributeData&&P.set(M,z)}),R.attrDescriptors=ho(y,_,P),R}return Se(w,E),ne(w,[{key:"getDefinition",value:function(){var C=WebGL2RenderingContext,N=C.FLOAT,R=C.TRIANGLE_STRIP;return{VERTICES:4,VERTEX_SHADER_SOURCE:c.vertexShader,FRAGMENT_SHADER_SOURCE:c.fragmentShader,METHOD:R,UNIFORMS:c.uniforms,ATTRIBUTES:c.attributes,CONSTANT_ATTRIBUTES:[{name:"a_quadCorner",size:2,type:N}],CONSTANT_DATA:[[-1,-1],[1,-1],[-1,1],[1,1]]}}},{key:"maybeRegenerateShaders",value:function(){var C=this;if(this.layersNeedingRegeneration.size!==0){p=p.map(function(M,F){if(C.layersNeedingRegeneration.has(F)){var D=C.layerLifecycles.get(F);if(D!=null&&D.regenerate){var G=D.regenerate();return O(O({},G),{},{lifecycle:M.lifecycle})}}return M}),this.layersNeedingRegeneration.clear(),c=Ku({shapes:l,layers:p,shapeGlobalIds:l.length>1?d:void 0,antialias:this.renderer.getSetting("antialiasNodes")});var N=this.normalProgram.gl,R=this.normalProgram,I=R.program,L=R.buffer,P=R.vertexShader,z=R.fragmentShader;N.deleteProgram(I),N.deleteBuffer(L),N.deleteShader(P),N.deleteShader(z),this.normalProgram=this.getProgramInfo("normal",N,c.vertexShader,c.fragmentShader,this._pickingBuffer)}}},{key:"allocateNode",value:function(C){this.layerAttributeTexture.allocate(C)}},{key:"freeNode",value:function(C){this.layerAttributeTexture.free(C)}},{key:"getAttributeTexture",value:function(){return this.layerAttributeTexture}},{key:"uploadLayerTexture",value:function(){this.layerAttributeTexture.upload()}},{key:"process",value:function(C,N,R,I,L){var P=N*this.STRIDE;if(R.visibility==="hidden"){for(var z=P+this.STRIDE;P<z;P++)this.floats[P]=0;this.floats[N*this.STRIDE]=dd;return}this.processVisibleItem(ja(C),P,R,I,L)}},{key:"processVisibleItem",value:function(C,N,R,I,L){var P,z=this.floats,M=this.ints;if(z[N++]=I,M[N++]=C,z[N++]=(P=R.opacity)!==null&&P!==void 0?P:1,_.floatsPerItem!==0){var F=this.packedAttributeData;po(this.attrDescriptors,R,F,R.color,this.layerLifecycles,0),this.layerAttributeTexture.updateAllAttributes(L,F)}}},{key:"setUniforms",value:function(C,N){var R=this,I=N.gl,L=N.uniformLocations;L.u_matrix&&I.uniformMatrix3fv(L.u_matrix,!1,C.matrix),L.u_sizeRatio&&I.uniform1f(L.u_sizeRatio,C.sizeRatio),L.u_correctionRatio&&I.uniform1f(L.u_correctionRatio,C.correctionRatio),L.u_pickingPadding&&I.uniform1f(L.u_pickingPadding,C.nodePickingPadding),L.u_cameraAngle&&I.uniform1f(L.u_cameraAngle,C.cameraAngle),L.u_nodeDataTexture&&I.uniform1i(L.u_nodeDataTexture,C.nodeDataTextureUnit),L.u_nodeDataTextureWidth&&I.uniform1i(L.u_nodeDataTextureWidth,C.nodeDataTextureWidth),L.u_layerAttributeTexture&&(this.layerAttributeTexture.bind(Zt),I.uniform1i(L.u_layerAttributeTexture,Zt)),L.u_layerAttributeTextureWidth&&I.uniform1i(L.u_layerAttributeTextureWidth,this.layerAttributeTexture.getTextureWidth()),L.u_layerAttributeTexelsPerNode&&I.uniform1i(L.u_layerAttributeTexelsPerNode,this.layerAttributeTexture.getTexelsPerItem()),l.forEach(function(P){P.uniforms.forEach(function(z){R.setTypedUniform(z,N)})}),p.forEach(function(P){P.uniforms.forEach(function(z){R.setTypedUniform(z,N)})})}},{key:"render",value:function(C,N,R){this.maybeRegenerateShaders(),ke(w,"render",this,3)([C,N,R])}},{key:"renderProgram",value:function(C,N){var R=N.gl,I=N.program;R.useProgram(I),N===this.normalProgram&&this.layerLifecycles.forEach(function(L){var P;(P=L.beforeRender)===null||P===void 0||P.call(L)}),ke(w,"renderProgram",this,3)([C,N])}},{key:"kill",value:function(){this.layerLifecycles.forEach(function(R){var I;(I=R.kill)===null||I===void 0||I.call(R)}),this.layerLifecycles.clear();var C=this.normalProgram.gl,N=(T.textureRefCounts.get(C)||1)-1;N<=0?(this.layerAttributeTexture.kill(),T.layerTextures.delete(C),T.textureRefCounts.delete(C)):T.textureRefCounts.set(C,N),ke(w,"kill",this,3)([])}}])})(ya),A(o,"layerTextures",new WeakMap),A(o,"textureRefCounts",new WeakMap),o),S=new T(e,null,t);return{nodeProgram:S,labelProgram:x,backdropProgram:v,labelBackgroundProgram:m,attachmentProgram:g,framePass:b,shapeSlug:h,shapeNameToIndex:l.length>1?u:void 0,shapeGlobalIds:l.length>1?d:void 0}}function Vr(e){var a=e.offsets,t=e.specs,r=e.floatsPerItem,n=Object.keys(a);if(n.length===0||r===0)return{uniformDeclarations:"",uniformNames:[],vertexVaryingDeclarations:"",fragmentVaryingDeclarations:"",fetchCode:"",varyingAssignments:""};var o=`
uniform sampler2D u_edgeAttributeTexture;
uniform int u_edgeAttributeTextureWidth;
uniform int u_edgeAttributeTexelsPerEdge;`,i=["u_edgeAttributeTexture","u_edgeAttributeTextureWidth","u_edgeAttributeTexelsPerEdge"],s=n.map(function(c){var x=t[c].size===1?"float":"vec".concat(t[c].size);return"".concat(x," v_").concat(c,";")}),l=s.map(function(c){return"out ".concat(c)}).join(`
`),u=s.map(function(c){return"in ".concat(c)}).join(`
`),d=Qa(e,{varPrefix:"attr",baseTexelExpr:"edgeIdx * u_edgeAttributeTexelsPerEdge",textureWidthUniform:"u_edgeAttributeTextureWidth",textureSamplerUniform:"u_edgeAttributeTexture"}),h=d.fetchCode,p=d.varyingAssignments;return{uniformDeclarations:o,uniformNames:i,vertexVaryingDeclarations:l,fragmentVaryingDeclarations:u,fetchCode:h,varyingAssignments:p}}function $g(e){return`
float findSourceClampT_`.concat(e,`(vec2 source, float sourceSize, int sourceShapeId, float sourceRotateAlign, vec2 target, float margin) {
  float lo = 0.0, hi = 0.5;
  float nodeExtent = sourceSize * u_correctionRatio / u_sizeRatio * 2.0;
  float effectiveSize = 1.0 - u_correctionRatio / nodeExtent;

  // Counter-rotate the query point so viewport-aligned nodes (rotateAlign=0) are
  // clamped against their on-screen orientation; graph-aligned nodes skip it.
  float ca = u_cameraAngle * (1.0 - sourceRotateAlign);
  float rc = cos(ca), rs = sin(ca);
  mat2 rot = mat2(rc, -rs, rs, rc);

  for (int i = 0; i < 12; i++) {
    float mid = (lo + hi) * 0.5;
    vec2 pos = path_`).concat(e,`_position(mid, source, target);
    vec2 localPos = rot * ((pos - source) / nodeExtent);
    float sdf = querySDF(sourceShapeId, localPos, effectiveSize);
    if (sdf < 0.0) lo = mid;
    else hi = mid;
  }

  float pathLen = path_`).concat(e,`_length(source, target);
  float marginT = (margin * u_correctionRatio / u_sizeRatio) / pathLen;
  return (lo + hi) * 0.5 + marginT;
}
`)}function Vg(e){return`
float findTargetClampT_`.concat(e,`(vec2 source, vec2 target, float targetSize, int targetShapeId, float targetRotateAlign, float margin) {
  float lo = 0.5, hi = 1.0;
  float nodeExtent = targetSize * u_correctionRatio / u_sizeRatio * 2.0;
  float effectiveSize = 1.0 - u_correctionRatio / nodeExtent;

  // See findSourceClampT_ for the rotation rationale.
  float ca = u_cameraAngle * (1.0 - targetRotateAlign);
  float rc = cos(ca), rs = sin(ca);
  mat2 rot = mat2(rc, -rs, rs, rc);

  for (int i = 0; i < 12; i++) {
    float mid = (lo + hi) * 0.5;
    vec2 pos = path_`).concat(e,`_position(mid, source, target);
    vec2 localPos = rot * ((pos - target) / nodeExtent);
    float sdf = querySDF(targetShapeId, localPos, effectiveSize);
    if (sdf < 0.0) hi = mid;
    else lo = mid;
  }

  float pathLen = path_`).concat(e,`_length(source, target);
  float marginT = (margin * u_correctionRatio / u_sizeRatio) / pathLen;
  return (lo + hi) * 0.5 - marginT;
}
`)}function gd(e){return`
// Auto-generated numerical tangent (from position via finite differences)
vec2 path_`.concat(e,`_tangent(float t, vec2 source, vec2 target) {
  float epsilon = 0.001;
  float t1 = max(0.0, t - epsilon);
  float t2 = min(1.0, t + epsilon);
  vec2 p1 = path_`).concat(e,`_position(t1, source, target);
  vec2 p2 = path_`).concat(e,`_position(t2, source, target);
  return normalize(p2 - p1);
}

// Auto-generated normal (perpendicular to tangent)
vec2 path_`).concat(e,`_normal(float t, vec2 source, vec2 target) {
  vec2 tangent = path_`).concat(e,`_tangent(t, source, target);
  return vec2(-tangent.y, tangent.x);
}
`)}function qg(e){return`
// Auto-generated path length (samples position 16 times)
float path_`.concat(e,`_length(vec2 source, vec2 target) {
  float len = 0.0;
  vec2 prev = path_`).concat(e,`_position(0.0, source, target);
  for (int i = 1; i <= 16; i++) {
    float t = float(i) / 16.0;
    vec2 curr = path_`).concat(e,`_position(t, source, target);
    len += length(curr - prev);
    prev = curr;
  }
  return len;
}
`)}function jg(e){return`
// Auto-generated closest_t (coarse sample + ternary search)
float path_`.concat(e,`_closest_t(vec2 p, vec2 source, vec2 target) {
  // Coarse search: find best among 10 samples
  float bestT = 0.0;
  float bestDist = 1e10;
  for (int i = 0; i <= 10; i++) {
    float t = float(i) / 10.0;
    vec2 pos = path_`).concat(e,`_position(t, source, target);
    float d = length(p - pos);
    if (d < bestDist) {
      bestDist = d;
      bestT = t;
    }
  }

  // Refine with ternary search
  float lo = max(0.0, bestT - 0.1);
  float hi = min(1.0, bestT + 0.1);
  for (int i = 0; i < 10; i++) {
    float mid1 = lo + (hi - lo) / 3.0;
    float mid2 = hi - (hi - lo) / 3.0;
    float d1 = length(p - path_`).concat(e,`_position(mid1, source, target));
    float d2 = length(p - path_`).concat(e,`_position(mid2, source, target));
    if (d1 < d2) {
      hi = mid2;
    } else {
      lo = mid1;
    }
  }
  return (lo + hi) * 0.5;
}
`)}function Xg(e){return`
// Auto-generated signed distance (via closest_t + normal)
float path_`.concat(e,`_distance(vec2 p, vec2 source, vec2 target) {
  float closestT = path_`).concat(e,`_closest_t(p, source, target);
  vec2 closest = path_`).concat(e,`_position(closestT, source, target);
  vec2 diff = p - closest;
  float dist = length(diff);
  if (dist < 0.0001) return 0.0;

  // Get normal at closest point
  vec2 normal = path_`).concat(e,`_normal(closestT, source, target);
  return dist * sign(dot(diff, normal));
}
`)}function Kg(e){return`
// Auto-generated t_at_distance (binary search)
float path_`.concat(e,`_t_at_distance(float targetDist, vec2 source, vec2 target) {
  if (targetDist <= 0.0) return 0.0;

  float totalLen = path_`).concat(e,`_length(source, target);
  if (targetDist >= totalLen) return 1.0;

  // Binary search for t
  float lo = 0.0, hi = 1.0;
  for (int i = 0; i < 12; i++) {
    float mid = (lo + hi) * 0.5;

    // Compute arc length from 0 to mid
    float arcLen = 0.0;
    vec2 prev = path_`).concat(e,`_position(0.0, source, target);
    for (int j = 1; j <= 8; j++) {
      float t = mid * float(j) / 8.0;
      vec2 curr = path_`).concat(e,`_position(t, source, target);
      arcLen += length(curr - prev);
      prev = curr;
    }

    if (arcLen < targetDist) {
      lo = mid;
    } else {
      hi = mid;
    }
  }
  return (lo + hi) * 0.5;
}
`)}function oo(e,a){var t=new RegExp("\\b(float|vec[234]|void|int|bool)\\s+".concat(a,"\\s*\\("));return t.test(e)}function vd(e,a){var t=[];return oo(a,"path_".concat(e,"_length"))||t.push(qg(e)),oo(a,"path_".concat(e,"_closest_t"))||t.push(jg(e)),oo(a,"path_".concat(e,"_distance"))||t.push(Xg(e)),oo(a,"path_".concat(e,"_t_at_distance"))||t.push(Kg(e)),t.length>0?`
// ============================================================================
// Auto-generated fallback functions (path only provided position)
// ============================================================================
`.concat(t.join(`
`)):""}function xd(e){var a,t,r,n=e.paths,o=e.layers,i=(a=e.extremities)!==null&&a!==void 0?a:[];if(n.length===0)throw new Error("At least one path is required in 'paths'");if(o.length===0)throw new Error("At least one layer is required in 'layers'");var s=(t=e.defaultHead)!==null&&t!==void 0?t:"none",l=(r=e.defaultTail)!==null&&r!==void 0?r:"none";return{paths:n,extremities:i,layers:o,path:n[0],layer:o[0],defaultHead:s,defaultTail:l}}function Yg(e,a,t){var r=new Set(["u_matrix","u_sizeRatio","u_correctionRatio","u_zoomRatio","u_pixelRatio","u_cameraAngle","u_minEdgeThickness","u_pickingPadding","u_nodeDataTexture","u_nodeDataTextureWidth","u_edgeDataTexture","u_edgeDataTextureWidth","u_edgeFrameTexture","u_edgeFrameTextureWidth","u_edgeAttributeTexture","u_edgeAttributeTextureWidth","u_edgeAttributeTexelsPerEdge"]),n=new Set(r);return e.forEach(function(o){return o.uniforms.forEach(function(i){return n.add(i.name)})}),a.forEach(function(o){return o.uniforms.forEach(function(i){return n.add(i.name)})}),t.forEach(function(o){return o.uniforms.forEach(function(i){return n.add(i.name)})}),Array.from(n)}function ms(e){var a=new Set,t=[],r=B(e),n;try{for(r.s();!(n=r.n()).done;){var o=n.value;a.has(o.name)||(a.add(o.name),t.push("// Path: ".concat(o.name)),t.push(o.glsl),t.push(gd(o.name)),t.push(vd(o.name,o.glsl)))}}catch(i){r.e(i)}finally{r.f()}return t.join(`

`)}function Zg(e){var a=[],t=B(e),r;try{for(t.s();!(r=t.n()).done;){var n=r.value;a.push("// Extremity: ".concat(n.name)),a.push(n.glsl)}}catch(o){t.e(o)}finally{t.f()}return a.join(`

`)}function Jg(e,a){var t=a.queryName,r=a.pathFunc,n=a.returnType,o=a.params,i=a.args;if(e.length===1)return"".concat(n," ").concat(t,"(int pathId, ").concat(o,`) {
  return path_`).concat(e[0].name,"_").concat(r,"(").concat(i,`);
}`);var s=e.map(function(l,u){return"    case ".concat(u,": return path_").concat(l.name,"_").concat(r,"(").concat(i,");")}).join(`
`);return"".concat(n," ").concat(t,"(int pathId, ").concat(o,`) {
  switch (pathId) {
`).concat(s,`
    default: return path_`).concat(e[0].name,"_").concat(r,"(").concat(i,`);
  }
}`)}function gs(e){return Qg.map(function(a){return Jg(e,a)}).join(`

`)}function ev(e){if(e.length===1)return`float queryExtremitySDF(int extremityId, vec2 uv, float lengthRatio, float widthRatio) {
  return extremity_`.concat(e[0].name,`(uv, lengthRatio, widthRatio);
}`);var a=e.map(function(t,r){return"    case ".concat(r,": return extremity_").concat(t.name,"(uv, lengthRatio, widthRatio);")}).join(`
`);return`float queryExtremitySDF(int extremityId, vec2 uv, float lengthRatio, float widthRatio) {
  switch (extremityId) {
`.concat(a,`
    default: return extremity_`).concat(e[0].name,`(uv, lengthRatio, widthRatio);
  }
}`)}function tv(e){var a=[],t=B(e),r;try{for(t.s();!(r=t.n()).done;){var n=r.value;a.push($g(n.name)),a.push(Vg(n.name))}}catch(s){t.e(s)}finally{t.f()}if(e.length===1)a.push(`
float queryFindSourceClampT(int pathId, vec2 source, float sourceSize, int sourceShapeId, float sourceRotateAlign, vec2 target, float margin) {
  return findSourceClampT_`.concat(e[0].name,`(source, sourceSize, sourceShapeId, sourceRotateAlign, target, margin);
}

float queryFindTargetClampT(int pathId, vec2 source, vec2 target, float targetSize, int targetShapeId, float targetRotateAlign, float margin) {
  return findTargetClampT_`).concat(e[0].name,`(source, target, targetSize, targetShapeId, targetRotateAlign, margin);
}`));else{var o=e.map(function(s,l){return"    case ".concat(l,": return findSourceClampT_").concat(s.name,"(source, sourceSize, sourceShapeId, sourceRotateAlign, target, margin);")}).join(`
`),i=e.map(function(s,l){return"    case ".concat(l,": return findTargetClampT_").concat(s.name,"(source, target, targetSize, targetShapeId, targetRotateAlign, margin);")}).join(`
`);a.push(`
float queryFindSourceClampT(int pathId, vec2 source, float sourceSize, int sourceShapeId, float sourceRotateAlign, vec2 target, float margin) {
  switch (pathId) {
`.concat(o,`
    default: return findSourceClampT_`).concat(e[0].name,`(source, sourceSize, sourceShapeId, sourceRotateAlign, target, margin);
  }
}

float queryFindTargetClampT(int pathId, vec2 source, vec2 target, float targetSize, int targetShapeId, float targetRotateAlign, float margin) {
  switch (pathId) {
`).concat(i,`
    default: return findTargetClampT_`).concat(e[0].name,`(source, target, targetSize, targetShapeId, targetRotateAlign, margin);
  }
}`))}return a.join(`

`)}function av(e,a,t,r,n){var o=dt([].concat(K(e),K(t))),i=Vr(o),s=ar(r,n),l=Object.keys(s.offsets),u=function(E){var w=s.specs[E].size;return w===1?"float":"vec".concat(w)},d=l.map(function(S){return"".concat(u(S)," v_source_").concat(S,`;
`).concat(u(S)," v_target_").concat(S,";")}).join(`
`),h=Qa(s,{varPrefix:"srcNodeAttr",baseTexelExpr:"srcIdx * u_layerAttributeTexelsPerNode",textureWidthUniform:"u_layerAttributeTextureWidth",textureSamplerUniform:"u_layerAttributeTexture",outputPrefix:"v_source_"}),p=Qa(s,{varPrefix:"tgtNodeAttr",baseTexelExpr:"tgtIdx * u_layerAttributeTexelsPerNode",textureWidthUniform:"u_layerAttributeTextureWidth",textureSamplerUniform:"u_layerAttributeTexture",outputPrefix:"v_target_"}),c=l.map(function(S){return"".concat(u(S)," g_").concat(S,";")}).join(`
`),x=l.map(function(S){return"  g_".concat(S," = v_source_").concat(S,";")}).join(`
`),v=l.map(function(S){return"  g_".concat(S," = v_target_").concat(S,";")}).join(`
`),m=new Set,g=[],b=function(E){m.has(E.name)||(m.add(E.name),g.push("uniform ".concat(E.type," ").concat(E.name,";")))};e.forEach(function(S){return S.uniforms.forEach(b)}),a.forEach(function(S){return S.uniforms.forEach(b)});var y=a.map(function(S){return we(S.widthFactor)}).join(", "),_=Math.max.apply(Math,K(e.map(function(S){return S.minBodyLengthRatio||0}))),T=`#version 300 es

// Node and edge data textures
uniform sampler2D u_nodeDataTexture;
uniform int u_nodeDataTextureWidth;
uniform sampler2D u_edgeDataTexture;
uniform int u_edgeDataTextureWidth;

// Edge attribute texture (for path-specific attributes like curvature)
`.concat(i.uniformDeclarations,`

// Node attribute texture (for node shape attributes)
uniform sampler2D u_layerAttributeTexture;
uniform int u_layerAttributeTextureWidth;
uniform int u_layerAttributeTexelsPerNode;

// Render params needed for clamping
uniform float u_sizeRatio;
uniform float u_correctionRatio;
uniform float u_cameraAngle;
uniform float u_minEdgeThickness;

// Edge-frame texture dimensions, for scattering each point to its texel
uniform float u_frameTextureWidth;
uniform float u_frameTextureHeight;

// Custom path/extremity uniforms
`).concat(g.join(`
`),`

// Path attribute varyings \u2014 assigned so path functions can read them as globals
`).concat(i.vertexVaryingDeclarations,`

// Node size varyings \u2014 read by path functions like loop
out float v_sourceNodeSize;
out float v_targetNodeSize;

// Node shape attributes per endpoint, and the ones querySDF reads
`).concat(d,`
`).concat(c,`

// Scattered output written to the edge-frame texel: [tStart, tEnd, straightenFactor, pathLength]
out vec4 v_clamp;

// Extremity width factor array (needed for extremityScale computation)
const float EXTREMITY_WIDTH_FACTORS[`).concat(a.length,"] = float[](").concat(y,`);

// Node-data fetch helpers (geometry texel + rotation-flags texel)
`).concat(Mt,`
`).concat(ba,`

// Shape SDFs for node boundary clamping
`).concat(ng(),`
`).concat(og(new Set(l)),`

// Path functions
`).concat(ms(e),`
`).concat(gs(e),`
`).concat(tv(e),`

void main() {
  // One point per edge-data row; the row index is the edge-frame texel target.
  int edgeIdx = gl_VertexID;
  int texel0Idx = edgeIdx * 2;
  int texel1Idx = edgeIdx * 2 + 1;
  ivec2 edgeTexCoord0 = ivec2(texel0Idx % u_edgeDataTextureWidth, texel0Idx / u_edgeDataTextureWidth);
  ivec2 edgeTexCoord1 = ivec2(texel1Idx % u_edgeDataTextureWidth, texel1Idx / u_edgeDataTextureWidth);
  vec4 edgeData0 = texelFetch(u_edgeDataTexture, edgeTexCoord0, 0);
  vec4 edgeData1 = texelFetch(u_edgeDataTexture, edgeTexCoord1, 0);

  int srcIdx = int(edgeData0.x);
  int tgtIdx = int(edgeData0.y);
  float a_thickness = edgeData0.z;
  float a_headLengthRatio = edgeData1.x;
  float a_tailLengthRatio = edgeData1.y;
  int pathId = int(edgeData1.z);
  int extremityPacked = int(edgeData1.w);
  int headId = extremityPacked >> 4;
  int tailId = extremityPacked & 15;

  // Fetch path/layer attributes and assign to path-function globals
`).concat(i.fetchCode,`
`).concat(i.varyingAssignments,`

  // Fetch node shape attributes for both endpoints
`).concat(h.fetchCode,`
`).concat(h.varyingAssignments,`
`).concat(p.fetchCode,`
`).concat(p.varyingAssignments,`

  // Fetch node geometry (texel 0) and rotation flags (texel 1).
  vec4 srcNodeData = readNodeData(u_nodeDataTexture, u_nodeDataTextureWidth, srcIdx);
  vec4 tgtNodeData = readNodeData(u_nodeDataTexture, u_nodeDataTextureWidth, tgtIdx);

  vec2 a_source = srcNodeData.xy;
  vec2 a_target = tgtNodeData.xy;
  float a_sourceSize = srcNodeData.z;
  float a_targetSize = tgtNodeData.z;
  float a_sourceShapeId = srcNodeData.w;
  float a_targetShapeId = tgtNodeData.w;
  // Per-node rotation alignment (0 = viewport, 1 = graph), for boundary clamping.
  float a_sourceRotateAlign = readNodeFlags(u_nodeDataTexture, u_nodeDataTextureWidth, srcIdx).r;
  float a_targetRotateAlign = readNodeFlags(u_nodeDataTexture, u_nodeDataTextureWidth, tgtIdx).r;

  v_sourceNodeSize = a_sourceSize;
  v_targetNodeSize = a_targetSize;

  float headLengthRatio = a_headLengthRatio;
  float tailLengthRatio = a_tailLengthRatio;
  float headWidthFactor = EXTREMITY_WIDTH_FACTORS[headId];
  float tailWidthFactor = EXTREMITY_WIDTH_FACTORS[tailId];
  float minBodyLengthRatio = `).concat(we(_),`;

  // Thickness in WebGL units (needed to compute clamping margin and extremity lengths)
  float pixelsThickness = max(a_thickness, u_minEdgeThickness * u_sizeRatio);
  float webGLThickness = pixelsThickness * u_correctionRatio / u_sizeRatio;

  // SDF clamping: find where the edge body meets the node boundaries. Always
  // searched (ungated) so labels get a true boundary clamp; the body re-applies
  // its extremity gating in-shader.
`).concat(x,`
  float tStart = queryFindSourceClampT(pathId, a_source, a_sourceSize, int(a_sourceShapeId), a_sourceRotateAlign, a_target, 0.0);
`).concat(v,`
  float tEnd = queryFindTargetClampT(pathId, a_source, a_target, a_targetSize, int(a_targetShapeId), a_targetRotateAlign, 0.0);

  // straightenFactor (frame .z) is consumed only by the body, which runs to the
  // node center when an extremity is absent. Derive the straightening math from
  // these gated clamps \u2014 not the ungated boundary ones above \u2014 so it matches the
  // geometry it drives. The ungated tStart/tEnd remain what labels read.
  float bodyTStart = tailLengthRatio > 0.0 ? tStart : 0.0;
  float bodyTEnd = headLengthRatio > 0.0 ? tEnd : 1.0;

  // Path length and zone boundaries (needed for straightening check)
  float pathLength = queryPathLength(pathId, a_source, a_target);
  float visibleLength = pathLength * (bodyTEnd - bodyTStart);

  float headLength = headLengthRatio * webGLThickness;
  float tailLength = tailLengthRatio * webGLThickness;
  float minBodyLength = minBodyLengthRatio * webGLThickness;

  float totalNeededLength = headLength + tailLength + minBodyLength;
  float extremityScale = 1.0;
  if (totalNeededLength > visibleLength && totalNeededLength > 0.0001) {
    extremityScale = visibleLength / totalNeededLength;
    headLength *= extremityScale;
    tailLength *= extremityScale;
  }

  float headLengthT = pathLength > 0.0001 ? headLength / pathLength : 0.0;
  float tailLengthT = pathLength > 0.0001 ? tailLength / pathLength : 0.0;

  float tTailEnd = bodyTStart + tailLengthT;
  float tHeadStart = bodyTEnd - headLengthT;
  if (tTailEnd > tHeadStart) {
    float mid = (bodyTStart + bodyTEnd) * 0.5;
    tTailEnd = mid;
    tHeadStart = mid;
  }

  // Straighten factor: blend toward straight line when path twists in extremity zones
  float straightenFactor = 0.0;
  {
    float maxDeviation = 0.0;
    if (tailLengthT > 0.0001) {
      vec2 tailTang = queryPathTangent(pathId, tTailEnd, a_source, a_target);
      vec2 tailChord = queryPathPosition(pathId, bodyTStart, a_source, a_target)
                     - queryPathPosition(pathId, tTailEnd, a_source, a_target);
      float tailChordLen = length(tailChord);
      if (tailChordLen > 0.0001) {
        maxDeviation = max(maxDeviation, 1.0 - dot(-tailTang, tailChord / tailChordLen));
      }
    }
    if (headLengthT > 0.0001) {
      vec2 headTang = queryPathTangent(pathId, tHeadStart, a_source, a_target);
      vec2 headChord = queryPathPosition(pathId, bodyTEnd, a_source, a_target)
                     - queryPathPosition(pathId, tHeadStart, a_source, a_target);
      float headChordLen = length(headChord);
      if (headChordLen > 0.0001) {
        maxDeviation = max(maxDeviation, 1.0 - dot(headTang, headChord / headChordLen));
      }
    }
    straightenFactor = smoothstep(0.035, 0.5, maxDeviation);
  }

  // When straightening, blend the ungated tStart/tEnd (the label-facing clamps)
  // toward straight-line clamp positions.
  if (straightenFactor > 0.001) {
    if (tailLengthRatio > 0.0) {
`).concat(x,`
      float srcExtent = a_sourceSize * u_correctionRatio / u_sizeRatio * 2.0;
      float srcEffective = 1.0 - u_correctionRatio / srcExtent;
      float srcCa = u_cameraAngle * (1.0 - a_sourceRotateAlign);
      mat2 srcRot = mat2(cos(srcCa), -sin(srcCa), sin(srcCa), cos(srcCa));
      float lo = 0.0, hi = 0.5;
      for (int i = 0; i < 12; i++) {
        float mid = (lo + hi) * 0.5;
        vec2 pos = mix(a_source, a_target, mid);
        vec2 localPos = srcRot * ((pos - a_source) / srcExtent);
        float sdf = querySDF(int(a_sourceShapeId), localPos, srcEffective);
        if (sdf < 0.0) lo = mid; else hi = mid;
      }
      tStart = mix(tStart, (lo + hi) * 0.5, straightenFactor);
    }
    if (headLengthRatio > 0.0) {
`).concat(v,`
      float tgtExtent = a_targetSize * u_correctionRatio / u_sizeRatio * 2.0;
      float tgtEffective = 1.0 - u_correctionRatio / tgtExtent;
      float tgtCa = u_cameraAngle * (1.0 - a_targetRotateAlign);
      mat2 tgtRot = mat2(cos(tgtCa), -sin(tgtCa), sin(tgtCa), cos(tgtCa));
      float lo = 0.5, hi = 1.0;
      for (int i = 0; i < 12; i++) {
        float mid = (lo + hi) * 0.5;
        vec2 pos = mix(a_source, a_target, mid);
        vec2 localPos = tgtRot * ((pos - a_target) / tgtExtent);
        float sdf = querySDF(int(a_targetShapeId), localPos, tgtEffective);
        if (sdf < 0.0) hi = mid; else lo = mid;
      }
      tEnd = mix(tEnd, (lo + hi) * 0.5, straightenFactor);
    }
  }

  v_clamp = vec4(tStart, tEnd, straightenFactor, pathLength);

  // Scatter this point to its edge's texel center in the frame texture.
  float x = mod(float(edgeIdx), u_frameTextureWidth);
  float y = floor(float(edgeIdx) / u_frameTextureWidth);
  vec2 ndc = (vec2(x, y) + 0.5) / vec2(u_frameTextureWidth, u_frameTextureHeight) * 2.0 - 1.0;
  gl_Position = vec4(ndc, 0.0, 1.0);
  gl_PointSize = 1.0;
}
`);return T}function rv(e,a,t){var r=[];t&&(r.push([io,0,-1],[io,0,1]),r.push([io,1,-1],[io,1,1]));for(var n=0;n<=e;n++){var o=n/e;r.push([Ju,o,-1],[Ju,o,1])}return a&&(r.push([so,0,-1],[so,0,1]),r.push([so,1,-1],[so,1,1])),{data:r,attributes:[{name:"a_zone",size:1,type:Ur},{name:"a_zoneT",size:1,type:Ur},{name:"a_side",size:1,type:Ur}],verticesPerEdge:r.length}}function nv(e,a,t,r){var n=dt([].concat(K(e),K(t))),o=Vr(n),i=new Set(["u_matrix","u_sizeRatio","u_correctionRatio","u_zoomRatio","u_pixelRatio","u_cameraAngle","u_minEdgeThickness","u_pickingPadding","u_nodeDataTexture"]),s=new Set,l=[],u=function(g){!i.has(g.name)&&!s.has(g.name)&&(s.add(g.name),l.push("uniform ".concat(g.type," ").concat(g.name,";")))};e.forEach(function(m){return m.uniforms.forEach(u)}),a.forEach(function(m){return m.uniforms.forEach(u)}),t.forEach(function(m){return m.uniforms.forEach(u)});var d=r.map(function(m){var g=m.size===1?"float":"vec".concat(m.size);return"in ".concat(g," ").concat(m.name,";")}).join(`
`),h=a.map(function(m){return we(m.widthFactor)}).join(", "),p=Math.max.apply(Math,K(e.map(function(m){return m.minBodyLengthRatio||0}))),c=t.some(function(m){return m.needsNodeColors}),x=e.some(function(m){return m.needsNodeSize}),v=`#version 300 es

// Constant attributes (per vertex)
`.concat(d,`

// Per-edge attributes
// Edge data (source/target indices, thickness, extremity ratios, path/extremity IDs)
// is fetched from edge data texture via edge index
in float a_edgeIndex;   // Index into edge data texture
in vec4 a_color;        // Edge color
in vec4 a_id;           // Edge ID for picking
in float a_opacity;     // Edge opacity

// Standard uniforms
uniform mat3 u_matrix;
uniform float u_sizeRatio;
uniform float u_correctionRatio;
uniform float u_zoomRatio;
uniform float u_pixelRatio;
uniform float u_cameraAngle;
uniform float u_minEdgeThickness;
#ifdef PICKING_MODE
uniform float u_pickingPadding;
#endif
uniform sampler2D u_nodeDataTexture;
uniform int u_nodeDataTextureWidth;
uniform sampler2D u_edgeDataTexture;
uniform int u_edgeDataTextureWidth;
uniform sampler2D u_edgeFrameTexture;
uniform int u_edgeFrameTextureWidth;

// Edge path attribute texture uniforms
`).concat(o.uniformDeclarations,`

// Custom uniforms
`).concat(l.join(`
`),`

// Standard varyings
out vec4 v_color;
out float v_opacity;
out vec4 v_id;
out float v_thickness;       // Edge body thickness (in consistent units)
out float v_t;
out float v_tStart;
out float v_tEnd;
out float v_side;
out float v_antialiasingWidth;  // Anti-aliasing width (normalized: u_correctionRatio / thickness)
out vec2 v_source;
out vec2 v_target;
out float v_edgeLength;
`).concat(x?`
out float v_sourceNodeSize;  // Source node size (mirrored in labels/generator.ts as plain float)
out float v_targetNodeSize;  // Target node size (mirrored in labels/generator.ts as plain float)`:"",`
`).concat(c?`
out vec4 v_sourceColor;
out vec4 v_targetColor;`:"",`
// Zone varyings
out float v_zone;            // 0=tail, 1=body, 2=head
out float v_zoneT;           // Position within zone [0,1]
out float v_headLengthRatio; // Head length as ratio of thickness
out float v_tailLengthRatio; // Tail length as ratio of thickness
out float v_headWidthRatio;  // Head width factor
out float v_tailWidthRatio;  // Tail width factor

// Multi-path/extremity varyings
flat out int v_pathId;
flat out int v_headId;
flat out int v_tailId;

// Path/layer attribute varyings (fetched from edge attribute texture)
`).concat(o.vertexVaryingDeclarations,`

const float bias = 255.0 / 254.0;

// Width factor array for extremities (shared pool for head/tail)
const float EXTREMITY_WIDTH_FACTORS[`).concat(a.length,"] = float[](").concat(h,`);

// All path functions
`).concat(ms(e),`

// Path selector functions
`).concat(gs(e),`

// Node-data fetch helper (geometry texel of the two-texel node stride)
`).concat(Mt,`
`).concat(c?cg:"",`
// Per-edge clamp from the frame-pass (tStart, tEnd, straightenFactor, pathLength)
`).concat(tr,`

void main() {
  // Fetch edge data from edge texture (2 texels per edge)
  // Texel 0: sourceNodeIndex, targetNodeIndex, thickness, reserved
  // Texel 1: headLengthRatio, tailLengthRatio, pathId, (headId << 4) | tailId
  int edgeIdx = int(a_edgeIndex);

  // Hidden edges are flagged with a negative row by EdgeProgram.process(). Push
  // the whole primitive outside the clip volume: every vertex lands at the same
  // out-of-range position, so it is fully clipped and rasterizes nothing \u2014
  // neither to the frame buffer nor to the picking buffer.
  if (edgeIdx < 0) {
    gl_Position = vec4(2.0, 0.0, 0.0, 1.0);
    v_color = vec4(0.0);
    v_id = vec4(0.0);
    return;
  }

  int texel0Idx = edgeIdx * 2;
  int texel1Idx = edgeIdx * 2 + 1;
  ivec2 edgeTexCoord0 = ivec2(texel0Idx % u_edgeDataTextureWidth, texel0Idx / u_edgeDataTextureWidth);
  ivec2 edgeTexCoord1 = ivec2(texel1Idx % u_edgeDataTextureWidth, texel1Idx / u_edgeDataTextureWidth);
  vec4 edgeData0 = texelFetch(u_edgeDataTexture, edgeTexCoord0, 0);
  vec4 edgeData1 = texelFetch(u_edgeDataTexture, edgeTexCoord1, 0);

  // Unpack edge data
  int srcIdx = int(edgeData0.x);
  int tgtIdx = int(edgeData0.y);
  float a_thickness = edgeData0.z;
  // edgeData0.w is now reserved (curvature moved to path attribute texture)
  float a_headLengthRatio = edgeData1.x;
  float a_tailLengthRatio = edgeData1.y;
  int pathId = int(edgeData1.z);
  int extremityPacked = int(edgeData1.w);
  int headId = extremityPacked >> 4;
  int tailId = extremityPacked & 15;

  // Fetch path/layer attributes from edge attribute texture
`).concat(o.fetchCode,`

  // Assign path/layer attribute varyings
`).concat(o.varyingAssignments,`

  // Fetch source and target node geometry (texel 0 of the two-texel node stride)
  vec4 srcNodeData = readNodeData(u_nodeDataTexture, u_nodeDataTextureWidth, srcIdx);
  vec4 tgtNodeData = readNodeData(u_nodeDataTexture, u_nodeDataTextureWidth, tgtIdx);

  vec2 a_source = srcNodeData.xy;
  vec2 a_target = tgtNodeData.xy;
`).concat(x?`
  // Assign node size varyings early (path functions like loops need them during clamping)
  v_sourceNodeSize = srcNodeData.z;
  v_targetNodeSize = tgtNodeData.z;`:"",`
`).concat(c?`
  v_sourceColor = readNodeColor(u_nodeDataTexture, u_nodeDataTextureWidth, srcIdx);
  v_targetColor = readNodeColor(u_nodeDataTexture, u_nodeDataTextureWidth, tgtIdx);`:"",`

  // Convert thickness to WebGL units
  float minThickness = u_minEdgeThickness;
  float pixelsThickness = max(a_thickness, minThickness * u_sizeRatio);
  float webGLThickness = pixelsThickness * u_correctionRatio / u_sizeRatio;

  // Extremity parameters from ID lookups (shared pool)
  float headLengthRatio = a_headLengthRatio;
  float tailLengthRatio = a_tailLengthRatio;
  float headWidthFactor = EXTREMITY_WIDTH_FACTORS[headId];
  float tailWidthFactor = EXTREMITY_WIDTH_FACTORS[tailId];
  float minBodyLengthRatio = `).concat(we(p),`;

  // Per-edge values from the frame-pass texture (read by edge index).
  // tStart/tEnd are the ungated boundary clamps: re-apply the body's extremity
  // gating here (no extremity \u2192 body runs to the node center, 0/1).
  vec4 frameClamp = readFrameTexel(u_edgeFrameTexture, u_edgeFrameTextureWidth, edgeIdx);
  float tStart           = a_tailLengthRatio > 0.0 ? frameClamp.x : 0.0;
  float tEnd             = a_headLengthRatio > 0.0 ? frameClamp.y : 1.0;
  float straightenFactor = frameClamp.z;
  float pathLength       = frameClamp.w;

  // Anti-aliasing width (~1 pixel, normalized by thickness)
  float antialiasingWidth = u_correctionRatio / webGLThickness;

  float visibleLength = pathLength * (tEnd - tStart);

  // Compute extremity lengths in world units
  float headLength = headLengthRatio * webGLThickness;
  float tailLength = tailLengthRatio * webGLThickness;
  float minBodyLength = minBodyLengthRatio * webGLThickness;

  // Handle short edges: scale down extremities if needed
  float totalNeededLength = headLength + tailLength + minBodyLength;
  float extremityScale = 1.0;
  if (totalNeededLength > visibleLength && totalNeededLength > 0.0001) {
    extremityScale = visibleLength / totalNeededLength;
    headLength *= extremityScale;
    tailLength *= extremityScale;
  }

  // Convert lengths to t-values
  float headLengthT = pathLength > 0.0001 ? headLength / pathLength : 0.0;
  float tailLengthT = pathLength > 0.0001 ? tailLength / pathLength : 0.0;

  // Zone boundaries in t-space
  float tTailEnd = tStart + tailLengthT;
  float tHeadStart = tEnd - headLengthT;

  // Ensure body has non-negative length
  if (tTailEnd > tHeadStart) {
    float mid = (tStart + tEnd) * 0.5;
    tTailEnd = mid;
    tHeadStart = mid;
  }

  // Convert to webGL units for geometry expansion
  float aaWidthWebGL = antialiasingWidth * webGLThickness;

  // Extra geometry width for picking padding (0 in visual mode)
  #ifdef PICKING_MODE
    float pickingPaddingWebGL = u_pickingPadding * u_correctionRatio;
  #else
    float pickingPaddingWebGL = 0.0;
  #endif

  // Straight-line direction and normal (for blending when straightenFactor > 0)
  vec2 straightDir = length(a_target - a_source) > 0.0001
    ? normalize(a_target - a_source) : vec2(1.0, 0.0);
  vec2 straightNormal = vec2(-straightDir.y, straightDir.x);

  // Zone-based vertex processing using path selectors
  vec2 position;
  vec2 normal;
  float t;
  float zone = a_zone;
  float zoneT = a_zoneT;
  float side = a_side;

  // Scaled extremity width factors (geometry must be at least as wide as body)
  float scaledTailWidth = max(tailWidthFactor * extremityScale, 1.0);
  float scaledHeadWidth = max(headWidthFactor * extremityScale, 1.0);

  if (zone < 0.5) {
    // TAIL ZONE: rectangular quad with scaled width
    vec2 tang = queryPathTangent(pathId, tTailEnd, a_source, a_target);
    normal = vec2(-tang.y, tang.x);
    vec2 centerPos = mix(queryPathPosition(pathId, tStart, a_source, a_target),
                         queryPathPosition(pathId, tTailEnd, a_source, a_target), zoneT);
    float halfWidth = webGLThickness * scaledTailWidth * 0.5 + aaWidthWebGL + pickingPaddingWebGL;
    position = centerPos + normal * side * halfWidth;
    t = mix(tStart, tTailEnd, zoneT);

  } else if (zone < 1.5) {
    // BODY ZONE: follows path curvature with width = 1.0
    t = mix(tTailEnd, tHeadStart, zoneT);
    normal = queryPathNormal(pathId, t, a_source, a_target);
    float halfWidth = webGLThickness * 0.5 + aaWidthWebGL + pickingPaddingWebGL;
    position = queryPathPosition(pathId, t, a_source, a_target) + normal * side * halfWidth;

  } else {
    // HEAD ZONE: rectangular quad with scaled width
    vec2 tang = queryPathTangent(pathId, tHeadStart, a_source, a_target);
    normal = vec2(-tang.y, tang.x);
    vec2 centerPos = mix(queryPathPosition(pathId, tHeadStart, a_source, a_target),
                         queryPathPosition(pathId, tEnd, a_source, a_target), zoneT);
    float halfWidth = webGLThickness * scaledHeadWidth * 0.5 + aaWidthWebGL + pickingPaddingWebGL;
    position = centerPos + normal * side * halfWidth;
    t = mix(tHeadStart, tEnd, zoneT);
  }

  // Blend toward straight line based on path twist in extremity zones
  if (straightenFactor > 0.001) {
    float zoneWidth = zone < 0.5 ? webGLThickness * scaledTailWidth * 0.5 + aaWidthWebGL + pickingPaddingWebGL :
                      zone < 1.5 ? webGLThickness * 0.5 + aaWidthWebGL + pickingPaddingWebGL :
                      webGLThickness * scaledHeadWidth * 0.5 + aaWidthWebGL + pickingPaddingWebGL;
    vec2 straightPos = mix(a_source, a_target, t) + straightNormal * side * zoneWidth;
    position = mix(position, straightPos, straightenFactor);
  }

  gl_Position = vec4((u_matrix * vec3(position, 1.0)).xy, 0.0, 1.0);

  // Pass varyings to fragment shader
  v_color = a_color;
  v_color.a *= bias;
  v_opacity = a_opacity;
  v_id = a_id;
  v_thickness = webGLThickness;
  v_t = t;
  v_tStart = tStart;
  v_tEnd = tEnd;
  v_side = side;
  v_antialiasingWidth = antialiasingWidth;
  v_source = a_source;
  v_target = a_target;
  v_edgeLength = pathLength;

  // Zone varyings
  v_zone = zone;
  v_zoneT = zoneT;
  v_headLengthRatio = headLengthRatio * extremityScale;
  v_tailLengthRatio = tailLengthRatio * extremityScale;
  // Scale extremity width proportionally with length when crushed
  v_headWidthRatio = headWidthFactor * extremityScale;
  v_tailWidthRatio = tailWidthFactor * extremityScale;

  // Multi-path varyings
  v_pathId = pathId;
  v_headId = headId;
  v_tailId = tailId;
}
`);return v}function ov(e,a,t,r){var n=dt([].concat(K(e),K(t))),o=Vr(n),i=new Set(["u_matrix","u_sizeRatio","u_correctionRatio","u_zoomRatio","u_pixelRatio","u_cameraAngle","u_minEdgeThickness","u_pickingPadding"]),s=new Set,l=[],u=function(b){!i.has(b.name)&&!s.has(b.name)&&(s.add(b.name),l.push("uniform ".concat(b.type," ").concat(b.name,";")))};e.forEach(function(g){return g.uniforms.forEach(u)}),a.forEach(function(g){return g.uniforms.forEach(u)}),t.forEach(function(g){return g.uniforms.forEach(u)});var d=a.map(function(g){var b;return we((b=g.baseRatio)!==null&&b!==void 0?b:.5)}).join(", "),h=function(b){var y,_;return a.length>1?"EXTREMITY_BASE_RATIOS[".concat(b,"]"):we((y=(_=a[0])===null||_===void 0?void 0:_.baseRatio)!==null&&y!==void 0?y:.5)},p=a.some(function(g){return Nt(g.length)?!0:g.length>0}),c=t.some(function(g){return g.needsNodeColors}),x=e.some(function(g){return g.needsNodeSize}),v=t.map(function(g,b){return"  // Layer ".concat(b+1,": ").concat(g.name,`
  color = blendOver(color, layer_`).concat(g.name,"(context));")}).join(`

`),m=`#version 300 es
precision highp float;

// Standard varyings
in vec4 v_color;
in float v_opacity;
in vec4 v_id;
in float v_thickness;       // Edge body thickness
in float v_t;
in float v_tStart;
in float v_tEnd;
in float v_side;
in float v_antialiasingWidth;  // Anti-aliasing width (normalized: u_correctionRatio / thickness)
in vec2 v_source;
in vec2 v_target;
in float v_edgeLength;
`.concat(x?`
in float v_sourceNodeSize;   // Source node size (mirrored in labels/generator.ts as plain float)
in float v_targetNodeSize;   // Target node size (mirrored in labels/generator.ts as plain float)`:"",`
`).concat(c?`
in vec4 v_sourceColor;
in vec4 v_targetColor;`:"",`
// Zone varyings
in float v_zone;            // 0=tail, 1=body, 2=head
in float v_zoneT;           // Position within zone [0,1]
in float v_headLengthRatio; // Head length as ratio of thickness (scaled for short edges)
in float v_tailLengthRatio; // Tail length as ratio of thickness (scaled for short edges)
in float v_headWidthRatio;  // Head width factor
in float v_tailWidthRatio;  // Tail width factor

// Multi-path/extremity varyings
flat in int v_pathId;
flat in int v_headId;
flat in int v_tailId;

// Path/layer attribute varyings (from vertex shader texture fetch)
`).concat(o.fragmentVaryingDeclarations,`

// Standard uniforms (needed by some path types)
uniform float u_sizeRatio;
uniform float u_correctionRatio;
uniform float u_cameraAngle;
#ifdef PICKING_MODE
uniform float u_pickingPadding;
#endif

// Custom uniforms
`).concat(l.join(`
`),`

// Fragment output (single target - picking handled via separate pass)
out vec4 fragColor;

`).concat(a.length>1?`// Base ratio array for extremities (shared pool for head/tail)
const float EXTREMITY_BASE_RATIOS[`.concat(a.length,"] = float[](").concat(d,");"):"",`

// EdgeContext struct
struct EdgeContext {
  float t;                   // Position along path [0, 1]
  float sdf;                 // Signed distance from centerline
  vec2 position;             // World position
  vec2 tangent;              // Path tangent
  vec2 normal;               // Path normal
  float thickness;           // Edge thickness
  float aaWidth;             // Anti-aliasing width
  float edgeLength;          // Total path length
  float tStart;              // Clamped start t
  float tEnd;                // Clamped end t
  float distanceFromSource;  // Arc distance from source
  float distanceToTarget;    // Arc distance to target
};

EdgeContext context;

// Alpha "over" compositing for layer blending
vec4 blendOver(vec4 bg, vec4 fg) {
  float a = fg.a;
  return vec4(mix(bg.rgb, fg.rgb, a), bg.a + a * (1.0 - bg.a));
}

// All path functions
`).concat(ms(e),`

// Path selector functions
`).concat(gs(e),`

// All extremity functions
`).concat(Zg(a),`

// Extremity SDF selector (shared pool for head/tail)
`).concat(ev(a),`

// Layer functions
`).concat(t.map(function(g){return g.glsl}).join(`

`),`

// Helper: Compute arc length using path selector
float computeArcLengthMulti(int pathId, float t0, float t1, vec2 source, vec2 target, int samples) {
  float arcLen = 0.0;
  vec2 prev = queryPathPosition(pathId, t0, source, target);
  for (int i = 1; i <= samples; i++) {
    float t = t0 + (t1 - t0) * float(i) / float(samples);
    vec2 curr = queryPathPosition(pathId, t, source, target);
    arcLen += length(curr - prev);
    prev = curr;
  }
  return arcLen;
}

void main() {
  // Compute normalized t within visible edge (0 = start, 1 = end)
  float tNorm = (v_t - v_tStart) / max(v_tEnd - v_tStart, 0.0001);

  // Edge body half-thickness
  float halfThickness = v_thickness * 0.5;

  // Convert normalized AA width to webGL units (~1 pixel)
  float aaWidthWebGL = v_antialiasingWidth * v_thickness;

  // Distance from centerline based on v_side interpolation
  float zoneWidthFactor = v_zone < 0.5 ? v_tailWidthRatio :
                          v_zone < 1.5 ? 1.0 :
                          v_headWidthRatio;
  // In PICKING_MODE, inflate halfGeometryWidth to match the inflated vertex geometry
  #ifdef PICKING_MODE
    float halfGeometryWidth = halfThickness * zoneWidthFactor + aaWidthWebGL + u_pickingPadding * aaWidthWebGL;
  #else
    float halfGeometryWidth = halfThickness * zoneWidthFactor + aaWidthWebGL;
  #endif
  float distFromCenter = abs(v_side) * halfGeometryWidth;

  // Populate EdgeContext (for layer functions)
  context.t = tNorm;
  context.sdf = distFromCenter - halfThickness;
  context.position = queryPathPosition(v_pathId, v_t, v_source, v_target);
  context.tangent = queryPathTangent(v_pathId, v_t, v_source, v_target);
  context.normal = vec2(-context.tangent.y, context.tangent.x);
  context.thickness = v_thickness;
  context.aaWidth = aaWidthWebGL;
  context.edgeLength = v_edgeLength;
  context.tStart = v_tStart;
  context.tEnd = v_tEnd;

  // Compute arc distances
  float visibleLength = v_edgeLength * (v_tEnd - v_tStart);
  float pathT = v_t;
  float pathTNorm = tNorm;
`).concat(e.every(function(g){return g.linearParameterization})?`  // All paths have linear parameterization: t maps directly to arc distance
  context.distanceFromSource = pathTNorm * visibleLength;
  context.distanceToTarget = (1.0 - pathTNorm) * visibleLength;`:e.every(function(g){return!g.linearParameterization})?`  // No paths have linear parameterization: use numerical integration
  context.distanceFromSource = computeArcLengthMulti(v_pathId, v_tStart, pathT, v_source, v_target, 16);
  context.distanceToTarget = computeArcLengthMulti(v_pathId, pathT, v_tEnd, v_source, v_target, 16);`:`  // Mixed parameterization: use analytical for linear paths, numerical for others
  if (`.concat(e.filter(function(g){return g.linearParameterization}).map(function(g){return"v_pathId == ".concat(e.indexOf(g))}).join(" || "),`) {
    context.distanceFromSource = pathTNorm * visibleLength;
    context.distanceToTarget = (1.0 - pathTNorm) * visibleLength;
  } else {
    context.distanceFromSource = computeArcLengthMulti(v_pathId, v_tStart, pathT, v_source, v_target, 16);
    context.distanceToTarget = computeArcLengthMulti(v_pathId, pathT, v_tEnd, v_source, v_target, 16);
  }`),`

  // Compute SDF based on zone using extremity selector (shared pool)
  float bodySDF = distFromCenter - halfThickness;
  float finalSDF;

`).concat(p?`  // Base ratios, from baseRatioLookup
  float headBaseRatio = `.concat(h("v_headId"),`;
  float tailBaseRatio = `).concat(h("v_tailId"),`;

  if (v_zone < 0.5) {
    // TAIL ZONE: v_zoneT goes 0 (tip) to 1 (base)
    vec2 uv = vec2((1.0 - v_zoneT) * v_tailLengthRatio, v_side * v_tailWidthRatio * 0.5);
    float tailSDF = queryExtremitySDF(v_tailId, uv, v_tailLengthRatio, v_tailWidthRatio) * v_thickness;

    // Apply union only near base (v_zoneT > 1 - baseRatio)
    if (v_zoneT > 1.0 - tailBaseRatio) {
      finalSDF = min(tailSDF, bodySDF);
    } else {
      finalSDF = tailSDF;
    }
  } else if (v_zone < 1.5) {
    // BODY ZONE: distance from centerline
    finalSDF = bodySDF;
  } else {
    // HEAD ZONE: v_zoneT goes 0 (base) to 1 (tip)
    vec2 uv = vec2(v_zoneT * v_headLengthRatio, v_side * v_headWidthRatio * 0.5);
    float headSDF = queryExtremitySDF(v_headId, uv, v_headLengthRatio, v_headWidthRatio) * v_thickness;

    // Apply union only near base (v_zoneT < baseRatio)
    if (v_zoneT < headBaseRatio) {
      finalSDF = min(headSDF, bodySDF);
    } else {
      finalSDF = headSDF;
    }
  }`):`  // No extremity draws tail/head geometry, so every vertex is body zone.
  finalSDF = bodySDF;`,`

  #ifdef PICKING_MODE
    // Picking pass: output edge ID for pixels within the picking area
    if (finalSDF > u_pickingPadding * aaWidthWebGL) discard;
    fragColor = v_id;
  #else
`).concat(r?`    // Visual pass: anti-aliased edge with layers, edge opacity applied once
    float alpha = smoothstep(aaWidthWebGL, -aaWidthWebGL, finalSDF) * v_opacity;`:`    // Visual pass: hard-edged (no anti-aliasing gradient) edge with layers, edge opacity applied once
    float alpha = (finalSDF < 0.0 ? 1.0 : 0.0) * v_opacity;`,`
    if (alpha < 0.01) discard;

    // Apply layers sequentially with "over" compositing
    vec4 color = vec4(0.0);

`).concat(v,`

    // Mix with transparent to fade both color AND alpha (pre-multiplied alpha for correct blending)
    fragColor = mix(vec4(0.0), color, alpha);
  #endif
}
`);return m}function iv(e,a,t){var r=Nt(a.length)?!0:a.length>0,n=Nt(t.length)?!0:t.length>0;if(e.generateConstantData){var o=e.generateConstantData();return{data:o.data,attributes:o.attributes,verticesPerEdge:o.verticesPerEdge}}return rv(e.segments,r,n)}function ed(e){var a,t=xd(e),r=t.paths,n=t.extremities,o=t.layers,i=(a=e.antialias)!==null&&a!==void 0?a:!0,s=new Map,l=new Map,u=new Map,d=B(r),h;try{for(d.s();!(h=d.n()).done;){var p=h.value,c=B(n),x;try{for(c.s();!(x=c.n()).done;){var v=x.value,m=B(n),g;try{for(m.s();!(g=m.n()).done;){var b=g.value,y="".concat(p.name,":").concat(v.name,":").concat(b.name),_=iv(p,v,b);s.set(y,_.verticesPerEdge),l.set(y,_.data);var T=B(_.attributes),S;try{for(T.s();!(S=T.n()).done;){var E=S.value;u.has(E.name)||u.set(E.name,E)}}catch(X){T.e(X)}finally{T.f()}}}catch(X){m.e(X)}finally{m.f()}}}catch(X){c.e(X)}finally{c.f()}}}catch(X){d.e(X)}finally{d.f()}var w=Array.from(u.values()),k={};w.forEach(function(X,Z){k[X.name]=Z});var C=0,N="",R=B(s),I;try{for(R.s();!(I=R.n()).done;){var L=le(I.value,2),P=L[0],z=L[1];z>C&&(C=z,N=P)}}catch(X){R.e(X)}finally{R.f()}var M=l.get(N)||[],F=N.split(":"),D=le(F,1),G=D[0],W=r.find(function(X){return X.name===G}),$=[];W!=null&&W.generateConstantData?$=W.generateConstantData().attributes:$=[{name:"a_zone"},{name:"a_zoneT"},{name:"a_side"}];var J=M.map(function(X){var Z=new Array(w.length).fill(0);return $.forEach(function($e,De){var Ve=k[$e.name];Ve!==void 0&&De<X.length&&(Z[Ve]=X[De])}),Z});return{vertexShader:nv(r,n,o,w),fragmentShader:ov(r,n,o,i),uniforms:Yg(r,n,o),attributes:sv(),verticesPerEdge:C,constantData:J,constantAttributes:w,vertexCountsPerCombination:s,constantDataPerCombination:l}}function sv(e,a,t){return[{name:"a_edgeIndex",size:1,type:Ur},{name:"a_color",size:4,type:Qu,normalized:!0},{name:"a_id",size:4,type:Qu,normalized:!0},{name:"a_opacity",size:1,type:Ur}]}function Br(e,a,t,r,n,o){if(e.length===1)return"".concat(r," ").concat(a,"(int pathId, ").concat(n,`) {
  return path_`).concat(e[0].name,"_").concat(t,"(").concat(o,`);
}`);var i=e.map(function(s,l){return"    case ".concat(l,": return path_").concat(s.name,"_").concat(t,"(").concat(o,");")}).join(`
`);return"".concat(r," ").concat(a,"(int pathId, ").concat(n,`) {
  switch (pathId) {
`).concat(i,`
    default: return path_`).concat(e[0].name,"_").concat(t,"(").concat(o,`);
  }
}`)}function fv(e,a){var t=we(e),r=we(a);return`
float computeEdgeLabelAlpha(float bodyLength, float textWidthWebGL) {
  float ratio = textWidthWebGL > 0.0001 ? min(bodyLength / textWidthWebGL, 1.0) : 1.0;
  if (ratio < `.concat(t,`) return 0.0;
  if (ratio < `).concat(r,") return (ratio - ").concat(t,") / (").concat(r," - ").concat(t,`);
  return 1.0;
}
`)}function yd(e){var a=e.paths,t=e.minVisibilityThreshold,r=e.fullVisibilityThreshold,n=a.some(function(s){return s.hasSharpCorners}),o=a.map(function(s){return"// --- Path: ".concat(s.name,` ---
`).concat(s.glsl,`

// Tangent/normal functions: analytical if provided, otherwise numerical
`).concat(s.analyticalTangentGlsl||gd(s.name),`

// Auto-generated fallbacks for any missing path functions
`).concat(vd(s.name,s.glsl),`

// Corner skip helpers (for paths with sharp corners like step/taxi)
`).concat(s.cornerSkipGlsl||"",`
`)}).join(`
`),i=n?`// Corner function selectors (only some paths have sharp corners)
vec2 queryGetCornerTs(int pathId, vec2 source, vec2 target) {
  switch (pathId) {
`.concat(a.map(function(s,l){return s.hasSharpCorners?"    case ".concat(l,": return path_").concat(s.name,"_getCornerTs(source, target);"):"    case ".concat(l,": return vec2(-1.0, -1.0); // No corners for ").concat(s.name)}).join(`
`),`
    default: return vec2(-1.0, -1.0);
  }
}

vec2 queryGetCornerConcavity(int pathId, vec2 source, vec2 target, float perpOffset) {
  switch (pathId) {
`).concat(a.map(function(s,l){return s.hasSharpCorners?"    case ".concat(l,": return path_").concat(s.name,"_getCornerConcavity(source, target, perpOffset);"):"    case ".concat(l,": return vec2(0.0, 0.0); // No corners for ").concat(s.name)}).join(`
`),`
    default: return vec2(0.0, 0.0);
  }
}`):"";return`
// ============================================================================
// Node data fetch (geometry texel) and per-edge clamp fetch (edge-frame texture)
// ============================================================================

`.concat(Mt,`
`).concat(tr,`

// ============================================================================
// Path Functions (one block per path)
// ============================================================================

`).concat(o,`

// ============================================================================
// Path Query Selectors (dispatch by pathId)
// ============================================================================

`).concat(Br(a,"queryPathPosition","position","vec2","float t, vec2 source, vec2 target","t, source, target"),`

`).concat(Br(a,"queryPathTangent","tangent","vec2","float t, vec2 source, vec2 target","t, source, target"),`

`).concat(Br(a,"queryPathNormal","normal","vec2","float t, vec2 source, vec2 target","t, source, target"),`

`).concat(Br(a,"queryPathLength","length","float","vec2 source, vec2 target","source, target"),`

`).concat(Br(a,"queryPathTAtDistance","t_at_distance","float","float dist, vec2 source, vec2 target","dist, source, target"),`

`).concat(i,`

// ============================================================================
// Shared helpers (body bounds, alpha ramp, screen direction, perpendicular offset)
// ============================================================================

`).concat(dv,`
`).concat(fv(t,r),`
`).concat(cv,`
`).concat(hv,`
`)}function gv(e){var a=e.paths,t=e.fontSizeMode,r=e.headLengthRatio,n=e.tailLengthRatio,o=e.minVisibilityThreshold,i=e.fullVisibilityThreshold,s=e.keepUpright,l=t==="scaled",u=ma(),d=dt([].concat(K(a),[u])),h=Vr(d),p=`#version 300 es

// Per-instance attributes
in float a_edgeIndex;
in float a_edgeAttrIndex;
in float a_baseFontSize;
in float a_totalTextWidth;
in float a_positionMode;
in float a_margin;
in float a_padding;
in vec4 a_color;
in vec4 a_id;

// Per-vertex (constant) attribute: strip vertex index
in float a_vertexIndex;

uniform mat3 u_matrix;
uniform float u_sizeRatio;
uniform float u_correctionRatio;
uniform float u_pixelRatio;
uniform float u_cameraAngle;
uniform vec2 u_resolution;
uniform sampler2D u_nodeDataTexture;
uniform int u_nodeDataTextureWidth;
uniform sampler2D u_edgeDataTexture;
uniform int u_edgeDataTextureWidth;
uniform sampler2D u_edgeFrameTexture; // Per-edge clamp (tStart, tEnd, straightenFactor, pathLength)
uniform int u_edgeFrameTextureWidth;
`.concat(l?"uniform float u_zoomSizeRatio;":"",`

`).concat(h.uniformDeclarations,`

out vec4 v_color;
out vec4 v_id;
out float v_alphaModifier;

const float ATLAS_FONT_SIZE = `).concat(we(pv),`;
const float HEAD_RATIO = `).concat(we(r),`;
const float TAIL_RATIO = `).concat(we(n),`;
const int RIBBON_SEGMENTS = `).concat(_d,`;

// Path attribute varyings (declared as plain locals since this shader has no FS inputs for them)
`).concat(h.vertexVaryingDeclarations.replace(/out /g,""),`

// Node size variables used by some path functions (self-loops, etc.)
float v_sourceNodeSize;
float v_targetNodeSize;

// Shared preamble: shape SDFs, path functions + selectors, clamp, helpers.
`).concat(yd({paths:a,minVisibilityThreshold:o,fullVisibilityThreshold:i}),`

void main() {
  int vIdx = int(a_vertexIndex);
  int pairIdx = vIdx / 2;
  int side = vIdx - pairIdx * 2; // 0 = left/bottom, 1 = right/top

  // --- Fetch edge data (2 texels per edge) ---
  int edgeIdx = int(a_edgeIndex);
  int texel0Idx = edgeIdx * 2;
  int texel1Idx = edgeIdx * 2 + 1;
  ivec2 e0 = ivec2(texel0Idx % u_edgeDataTextureWidth, texel0Idx / u_edgeDataTextureWidth);
  ivec2 e1 = ivec2(texel1Idx % u_edgeDataTextureWidth, texel1Idx / u_edgeDataTextureWidth);
  vec4 edgeData0 = texelFetch(u_edgeDataTexture, e0, 0);
  vec4 edgeData1 = texelFetch(u_edgeDataTexture, e1, 0);

  int srcIdx = int(edgeData0.x);
  int tgtIdx = int(edgeData0.y);
  float thickness = edgeData0.z;
  int pathId = int(edgeData1.z);

  // --- Fetch path attributes (curvature, etc.) ---
  {
    int edgeIdx = int(a_edgeAttrIndex);
`).concat(h.fetchCode,`
`).concat(h.varyingAssignments,`
  }

  // --- Fetch node data: geometry (texel 0) + rotation flags (texel 1) ---
  vec4 srcN = readNodeData(u_nodeDataTexture, u_nodeDataTextureWidth, srcIdx);
  vec4 tgtN = readNodeData(u_nodeDataTexture, u_nodeDataTextureWidth, tgtIdx);

  vec2 source = srcN.xy;
  vec2 target = tgtN.xy;
  float sourceSize = srcN.z;
  float targetSize = tgtN.z;
  v_sourceNodeSize = sourceSize;
  v_targetNodeSize = targetSize;

  // --- Pixel-to-graph conversion (fixed font mode) ---
  float matrixScaleX = length(vec2(u_matrix[0][0], u_matrix[1][0]));
  float pixelToGraph = 2.0 / (matrixScaleX * u_resolution.x);

  float webGLThickness = thickness * u_correctionRatio / u_sizeRatio;

  // --- Body bounds (shared with edge label shader) ---
  vec4 edgeClamp = readFrameTexel(u_edgeFrameTexture, u_edgeFrameTextureWidth, edgeIdx);
  vec3 bodyBounds = computeEdgeLabelBodyBounds(
    edgeClamp.x, edgeClamp.y, edgeClamp.w,
    webGLThickness, HEAD_RATIO, TAIL_RATIO
  );
  float bodyStartDist = bodyBounds.x;
  float bodyEndDist = bodyBounds.y;
  float bodyLength = bodyBounds.z;

  // --- Text dimensions ---
  float baseFontSize = a_baseFontSize;
  `).concat(l?`float fontScale = baseFontSize / ATLAS_FONT_SIZE * u_zoomSizeRatio;
  float textWidthWebGL = a_totalTextWidth * fontScale * u_correctionRatio / u_sizeRatio;
  float halfTextHeight = baseFontSize * 0.35 * u_zoomSizeRatio * u_correctionRatio / u_sizeRatio;
  float marginWebGL = a_margin * u_zoomSizeRatio * u_correctionRatio / u_sizeRatio;`:`float fontScale = baseFontSize / ATLAS_FONT_SIZE;
  float textWidthWebGL = a_totalTextWidth * fontScale * pixelToGraph;
  float halfTextHeight = baseFontSize * 0.35 * pixelToGraph;
  float marginWebGL = a_margin * pixelToGraph;`,`
  float paddingWebGL = a_padding * pixelToGraph;

  // --- Alpha modifier (shared with edge label shader) ---
  float alphaModifier = computeEdgeLabelAlpha(bodyLength, textWidthWebGL);
  if (alphaModifier <= 0.0 || textWidthWebGL <= 0.0) {
    gl_Position = vec4(2.0, 0.0, 0.0, 1.0);
    v_color = vec4(0.0);
    v_id = vec4(0.0);
    v_alphaModifier = 0.0;
    return;
  }

  // --- Perpendicular offset (shared with edge label shader) ---
  float bodyCenterDist = (bodyStartDist + bodyEndDist) * 0.5;
  float centerT = queryPathTAtDistance(pathId, bodyCenterDist, source, target);
  float screenDir = computeEdgeLabelScreenDir(pathId, centerT, source, target, u_matrix);
  float readingSign = `).concat(s?"screenDir":"1.0",`;
  float halfThickness = webGLThickness * 0.5;
  float perpOffset = computeEdgeLabelPerpOffset(
    a_positionMode, halfThickness, marginWebGL, halfTextHeight, readingSign, screenDir
  );

  // --- Ribbon span (clipped to body) ---
  float halfTextWebGL = textWidthWebGL * 0.5;
  float labelStartDist = max(bodyCenterDist - halfTextWebGL, bodyStartDist);
  float labelEndDist = min(bodyCenterDist + halfTextWebGL, bodyEndDist);

  // Sample centerline at this pair, then apply perpendicular offset.
  // The ribbon follows the centerline path (simple & robust); for curved edges
  // this closely matches the offset path the characters sit on.
  float u = float(pairIdx) / float(RIBBON_SEGMENTS);
  float arcDist = mix(labelStartDist, labelEndDist, u);
  float t = queryPathTAtDistance(pathId, arcDist, source, target);
  vec2 pos = queryPathPosition(pathId, t, source, target);
  vec2 tan = queryPathTangent(pathId, t, source, target);
  vec2 perp = vec2(-tan.y, tan.x);

  vec2 centerPos = pos + perp * perpOffset;

  float halfRibbon = halfTextHeight + paddingWebGL;
  float sideSign = side == 0 ? -1.0 : 1.0;
  vec2 ribbonPos = centerPos + perp * (sideSign * halfRibbon);

  vec3 clipPos = u_matrix * vec3(ribbonPos, 1.0);
  gl_Position = vec4(clipPos.xy, 0.0, 1.0);

  v_color = a_color;
  v_id = a_id;
  v_alphaModifier = alphaModifier;
}
`);return p}function xv(e,a,t,r){var n=r.shaderConfig,o=n.paths,i=n.fontSizeMode;if(o.length===0)throw new Error("createEdgeLabelBackgroundProgram: shaderConfig must declare at least one path");var s=ma(),l=dt([].concat(K(o),[s])),u=ho([].concat(K(o),[s]),l),d=gv(n),h=(function(p){function c(x,v,m){var g;return re(this,c),g=_e(this,c,[x,v,m]),A(g,"totalCount",0),A(g,"bufferCapacity",0),A(g,"edgeAttributeTexture",null),g.edgeAttributeTexture=new co(x,l),g.packedAttributeData=new Float32Array(l.floatsPerItem),g}return Se(c,p),ne(c,[{key:"getDefinition",value:function(){for(var v=WebGL2RenderingContext,m=v.FLOAT,g=v.UNSIGNED_BYTE,b=v.TRIANGLE_STRIP,y=[],_=0;_<td;_++)y.push([_]);var T=["u_matrix","u_sizeRatio","u_correctionRatio","u_pixelRatio","u_cameraAngle","u_resolution","u_nodeDataTexture","u_nodeDataTextureWidth","u_edgeDataTexture","u_edgeDataTextureWidth","u_edgeFrameTexture","u_edgeFrameTextureWidth"];return i==="scaled"&&T.push("u_zoomSizeRatio"),l.floatsPerItem>0&&T.push("u_edgeAttributeTexture","u_edgeAttributeTextureWidth","u_edgeAttributeTexelsPerEdge"),{VERTICES:td,VERTEX_SHADER_SOURCE:d,FRAGMENT_SHADER_SOURCE:vv,METHOD:b,UNIFORMS:T,ATTRIBUTES:[{name:"a_edgeIndex",size:1,type:m},{name:"a_edgeAttrIndex",size:1,type:m},{name:"a_baseFontSize",size:1,type:m},{name:"a_totalTextWidth",size:1,type:m},{name:"a_positionMode",size:1,type:m},{name:"a_margin",size:1,type:m},{name:"a_padding",size:1,type:m},{name:"a_color",size:4,type:g,normalized:!0},{name:"a_id",size:4,type:g,normalized:!0}],CONSTANT_ATTRIBUTES:[{name:"a_vertexIndex",size:1,type:m}],CONSTANT_DATA:y}}},{key:"processEdgeLabelBackground",value:function(v,m,g){var b=0;if(this.edgeAttributeTexture&&l.floatsPerItem>0){b=this.edgeAttributeTexture.allocate(m);var y=this.packedAttributeData;po(u,g.edgeAttributes,y,"",mv,0),this.edgeAttributeTexture.updateAllAttributes(m,y)}var _=this.floats,T=this.ints,S=v*this.STRIDE;_[S++]=g.edgeIndex,_[S++]=b,_[S++]=g.baseFontSize,_[S++]=g.totalTextWidth,_[S++]=g.positionMode,_[S++]=g.margin,_[S++]=g.padding,_[S++]=g.color,T[S++]=g.id}},{key:"setUniforms",value:function(v,m){var g=m.gl,b=m.uniformLocations;if(g.uniformMatrix3fv(b.u_matrix,!1,v.matrix),g.uniform1f(b.u_sizeRatio,v.sizeRatio),g.uniform1f(b.u_correctionRatio,v.correctionRatio),g.uniform1f(b.u_pixelRatio,v.pixelRatio),g.uniform1f(b.u_cameraAngle,v.cameraAngle),g.uniform2f(b.u_resolution,v.width,v.height),b.u_nodeDataTexture!==void 0&&g.uniform1i(b.u_nodeDataTexture,v.nodeDataTextureUnit),b.u_nodeDataTextureWidth!==void 0&&g.uniform1i(b.u_nodeDataTextureWidth,v.nodeDataTextureWidth),b.u_edgeDataTexture!==void 0&&g.uniform1i(b.u_edgeDataTexture,v.edgeDataTextureUnit),b.u_edgeDataTextureWidth!==void 0&&g.uniform1i(b.u_edgeDataTextureWidth,v.edgeDataTextureWidth),b.u_edgeFrameTexture!==void 0&&g.uniform1i(b.u_edgeFrameTexture,v.edgeFrameTextureUnit),b.u_edgeFrameTextureWidth!==void 0&&g.uniform1i(b.u_edgeFrameTextureWidth,v.edgeFrameTextureWidth),i==="scaled"&&b.u_zoomSizeRatio!==void 0){var y=this.renderer.getSetting("zoomToSizeRatioFunction");g.uniform1f(b.u_zoomSizeRatio,1/y(v.zoomRatio))}this.edgeAttributeTexture&&l.floatsPerItem>0&&b.u_edgeAttributeTexture!==void 0&&(this.edgeAttributeTexture.bind(Qt),g.uniform1i(b.u_edgeAttributeTexture,Qt),g.uniform1i(b.u_edgeAttributeTextureWidth,this.edgeAttributeTexture.getTextureWidth()),g.uniform1i(b.u_edgeAttributeTexelsPerEdge,this.edgeAttributeTexture.getTexelsPerItem()))}},{key:"renderProgram",value:function(v,m){this.edgeAttributeTexture&&l.floatsPerItem>0&&this.edgeAttributeTexture.upload(),ke(c,"renderProgram",this,3)([v,m])}},{key:"kill",value:function(){this.edgeAttributeTexture&&(this.edgeAttributeTexture.kill(),this.edgeAttributeTexture=null),ke(c,"kill",this,3)([])}},{key:"drawWebGL",value:function(v,m){var g=m.gl;this.totalCount!==0&&g.drawArraysInstanced(g.TRIANGLE_STRIP,0,this.VERTICES,this.totalCount)}},{key:"reallocate",value:function(v){this.totalCount=v,v>this.bufferCapacity&&(this.bufferCapacity=Math.max(v,Math.ceil(this.bufferCapacity*1.5)||10),ke(c,"reallocate",this,3)([this.bufferCapacity]))}}])})(ya);return new h(e,a,t)}function Sd(e){var a,t,r,n,o,i;return{paths:e.paths,headLengthRatio:(a=e.headLengthRatio)!==null&&a!==void 0?a:0,tailLengthRatio:(t=e.tailLengthRatio)!==null&&t!==void 0?t:0,fontSizeMode:(r=e.fontSizeMode)!==null&&r!==void 0?r:"fixed",minVisibilityThreshold:(n=e.minVisibilityThreshold)!==null&&n!==void 0?n:.7,fullVisibilityThreshold:(o=e.fullVisibilityThreshold)!==null&&o!==void 0?o:.8,keepUpright:(i=e.keepUpright)!==null&&i!==void 0?i:!0}}function _v(e){var a=e.paths,t=e.hasBorder,r=t===void 0?!1:t,n=e.fontSizeMode,o=n===void 0?"fixed":n,i=e.minVisibilityThreshold,s=i===void 0?.5:i,l=e.fullVisibilityThreshold,u=l===void 0?.6:l,d=e.keepUpright,h=d===void 0?!0:d,p=o==="scaled",c=a.some(function(b){return b.hasSharpCorners}),x=ma(),v=dt([].concat(K(a),[x])),m=Vr(v),g=`#version 300 es

// ============================================================================
// Attributes - Per Character (Instanced)
// ============================================================================

// Edge geometry: indices for texture lookup
// Edge data (source/target node indices, thickness, head/tail ratios) is fetched from edge data texture
// Edge path attributes (curvature, etc.) are fetched from edge attribute texture
in float a_edgeIndex;       // Index into edge data texture
in float a_edgeAttrIndex;   // Index into edge attribute texture (for curvature, etc.)
in float a_baseFontSize;    // Base font size in pixels (per-label)

// Character metrics (in glyph units = atlas font size pixels)
in vec4 a_charMetrics;      // (charTextOffset, charAdvance, totalTextWidth, positionMode)
in vec4 a_charDims;         // (charSize.x, charSize.y, charOffset.x, charOffset.y)

// Atlas texture coordinates
in vec4 a_texCoords;        // (x, y, width, height) in atlas pixels

// Label parameters
in vec2 a_labelParams;      // (margin, unused)

// Appearance
in vec4 a_color;            // Character color (RGBA, normalized)
`.concat(r?"in vec4 a_borderColor;      // Border color (RGBA, normalized)":"",`

// ============================================================================
// Attributes - Per Vertex (Constant)
// ============================================================================

in vec2 a_quadCorner;       // Quad corner: (0,0), (1,0), (0,1), (1,1)

// ============================================================================
// Uniforms
// ============================================================================

uniform mat3 u_matrix;
uniform float u_sizeRatio;
uniform float u_correctionRatio;
uniform float u_pixelRatio;
uniform float u_cameraAngle;    // Required by node shape SDFs
// u_sdfBufferPixels kept for ABI compatibility but unused in shader
uniform float u_sdfBufferPixels;
uniform vec2 u_resolution;
uniform vec2 u_atlasSize;
uniform sampler2D u_nodeDataTexture; // Shared texture with node position/size/shape data
uniform int u_nodeDataTextureWidth;  // Width of 2D node data texture for coordinate calculation
uniform sampler2D u_edgeDataTexture; // Shared texture with edge data
uniform int u_edgeDataTextureWidth;  // Width of 2D edge data texture for coordinate calculation
uniform sampler2D u_edgeFrameTexture; // Per-edge clamp (tStart, tEnd, straightenFactor, pathLength)
uniform int u_edgeFrameTextureWidth;
`).concat(p?"uniform float u_zoomSizeRatio;  // Zoom-based size ratio from zoomToSizeRatioFunction":"",`

// Edge path attribute texture uniforms (for curvature and other path attributes)
`).concat(m.uniformDeclarations,`

// ============================================================================
// Varyings
// ============================================================================

out vec2 v_texCoord;
out vec4 v_color;
`).concat(r?"out vec4 v_borderColor;":"",`
out float v_edgeFade;  // 0 = fully visible, 1 = fully faded (outside body)
out float v_alphaModifier;  // 0-1 based on label visibility ratio
out float v_fontScale;  // Ratio of rendered font size to atlas font size
`).concat(r?"out float v_positionMode;  // Position mode for conditional border (0=over needs border)":"",`

// ============================================================================
// Constants
// ============================================================================

const float bias = 255.0 / 254.0;
const float FADE_WIDTH_PIXELS = 15.0;  // Width of fade gradient in pixels
const float ATLAS_FONT_SIZE = `).concat(we(bv),`;  // Base font size used in SDF atlas
const float VERTICAL_CENTER_RATIO = `).concat(we(yv),`;  // Baseline to visual center ratio

// ============================================================================
// Path Attribute Variables (set in main, used by path functions)
// ============================================================================
// Path attributes are fetched from the edge attribute texture and stored in
// variables with v_ prefix (e.g., v_curvature) for path functions to access.
`).concat(m.vertexVaryingDeclarations.replace(/out /g,""),`

// Node size variables (set in main, used by some path functions like loops).
// These mirror the v_sourceNodeSize / v_targetNodeSize varyings in generator.ts,
// but are plain floats here since the label shader is vertex-only.
float v_sourceNodeSize;
float v_targetNodeSize;

// Shared preamble: shape SDFs, path functions + selectors, clamp, helpers.
`).concat(yd({paths:a,minVisibilityThreshold:s,fullVisibilityThreshold:u}),`

// ============================================================================
// Main
// ============================================================================

void main() {
  // -------------------------------------------------------------------------
  // Fetch edge data from edge texture (2 texels per edge)
  // -------------------------------------------------------------------------
  // Texel 0: sourceNodeIndex, targetNodeIndex, thickness, reserved
  // Texel 1: headLengthRatio, tailLengthRatio, pathId, extremityIds
  int edgeIdx = int(a_edgeIndex);
  int texel0Idx = edgeIdx * 2;
  int texel1Idx = edgeIdx * 2 + 1;
  ivec2 edgeTexCoord0 = ivec2(texel0Idx % u_edgeDataTextureWidth, texel0Idx / u_edgeDataTextureWidth);
  ivec2 edgeTexCoord1 = ivec2(texel1Idx % u_edgeDataTextureWidth, texel1Idx / u_edgeDataTextureWidth);
  vec4 edgeData0 = texelFetch(u_edgeDataTexture, edgeTexCoord0, 0);
  vec4 edgeData1 = texelFetch(u_edgeDataTexture, edgeTexCoord1, 0);

  // Unpack edge data
  int srcIdx = int(edgeData0.x);
  int tgtIdx = int(edgeData0.y);
  float thickness = edgeData0.z;
  // edgeData0.w is reserved
  float headLengthRatio = edgeData1.x;
  float tailLengthRatio = edgeData1.y;
  int pathId = int(edgeData1.z);  // Path type for multi-path support
  float baseFontSize = a_baseFontSize;

  // -------------------------------------------------------------------------
  // Fetch path attributes from edge attribute texture
  // -------------------------------------------------------------------------
  // Note: The fetch code uses 'edgeIdx' variable, so we set it to the attribute texture index
  {
    int edgeIdx = int(a_edgeAttrIndex);  // Use attribute texture index for path attributes
`).concat(m.fetchCode,`
`).concat(m.varyingAssignments,`
  }

  // -------------------------------------------------------------------------
  // Fetch node data from node texture (geometry texel + rotation-flags texel)
  // -------------------------------------------------------------------------
  vec4 srcNodeData = readNodeData(u_nodeDataTexture, u_nodeDataTextureWidth, srcIdx);
  vec4 tgtNodeData = readNodeData(u_nodeDataTexture, u_nodeDataTextureWidth, tgtIdx);

  vec2 source = srcNodeData.xy;
  vec2 target = tgtNodeData.xy;
  float sourceSize = srcNodeData.z;
  float targetSize = tgtNodeData.z;
  v_sourceNodeSize = sourceSize;
  v_targetNodeSize = targetSize;
  float charTextOffset = a_charMetrics.x;
  float charAdvance = a_charMetrics.y;
  float totalTextWidth = a_charMetrics.z;
  float positionMode = a_charMetrics.w;
  vec2 charSize = a_charDims.xy;
  vec2 charOffset = a_charDims.zw;
  float margin = a_labelParams.x;

  // -------------------------------------------------------------------------
  // Compute pixel-to-graph conversion (for fixed font size mode)
  // -------------------------------------------------------------------------
  // This converts screen pixels to graph units such that N pixels on screen
  // becomes N pixels regardless of zoom level.
  // matrixScaleX is how much the matrix scales graph units to clip space
  float matrixScaleX = length(vec2(u_matrix[0][0], u_matrix[1][0]));
  float pixelToGraph = 2.0 / (matrixScaleX * u_resolution.x);

  // -------------------------------------------------------------------------
  // Step 1: Convert thickness to WebGL units
  // -------------------------------------------------------------------------
  float webGLThickness = thickness * u_correctionRatio / u_sizeRatio;

  // -------------------------------------------------------------------------
  // Step 2: Compute body bounds (truncated at node boundaries + extremities)
  // -------------------------------------------------------------------------
  vec4 edgeClamp = readFrameTexel(u_edgeFrameTexture, u_edgeFrameTextureWidth, edgeIdx);
  vec3 bodyBounds = computeEdgeLabelBodyBounds(
    edgeClamp.x, edgeClamp.y, edgeClamp.w,
    webGLThickness, headLengthRatio, tailLengthRatio
  );
  float bodyStartDist = bodyBounds.x;
  float bodyEndDist = bodyBounds.y;
  float bodyLength = bodyBounds.z;

  // -------------------------------------------------------------------------
  // Step 3: Compute font scale and text dimensions
  // -------------------------------------------------------------------------
  // Font size modes:
  // - "fixed": Constant pixel size regardless of zoom, using pixelToGraph conversion
  // - "scaled": Scales with zoom using zoomToSizeRatioFunction
  `).concat(p?`// Scaled mode: font scales with zoom
  float fontScale = baseFontSize / ATLAS_FONT_SIZE * u_zoomSizeRatio;
  // Convert glyph-unit metrics to WebGL units (scales with zoom)
  float textWidthWebGL = totalTextWidth * fontScale * u_correctionRatio / u_sizeRatio;
  float charOffsetWebGL = charTextOffset * fontScale * u_correctionRatio / u_sizeRatio;
  float charAdvanceWebGL = charAdvance * fontScale * u_correctionRatio / u_sizeRatio;`:`// Fixed mode: font stays constant in screen pixels
  float fontScale = baseFontSize / ATLAS_FONT_SIZE;
  // Convert glyph-unit metrics to graph units using pixelToGraph (zoom-independent)
  float textWidthWebGL = totalTextWidth * fontScale * pixelToGraph;
  float charOffsetWebGL = charTextOffset * fontScale * pixelToGraph;
  float charAdvanceWebGL = charAdvance * fontScale * pixelToGraph;`,`

  // Font scale varying for fragment shader gamma scaling.
  // Ratio of rendered font size to atlas font size \u2014 used to tighten the
  // anti-aliasing band for large labels so they stay sharp.
  v_fontScale = fontScale;

  // -------------------------------------------------------------------------
  // Step 4: Alpha modifier from how much of the label fits in the body
  // -------------------------------------------------------------------------
  float alphaModifier = computeEdgeLabelAlpha(bodyLength, textWidthWebGL);

  // -------------------------------------------------------------------------
  // Step 5: Compute character center offset (truncation check moved to after curvature adjustment)
  // -------------------------------------------------------------------------
  // Body center in arc distance
  float bodyCenterDist = (bodyStartDist + bodyEndDist) * 0.5;

  float centerT = queryPathTAtDistance(pathId, bodyCenterDist, source, target);
  float screenDir = computeEdgeLabelScreenDir(pathId, centerT, source, target, u_matrix);

  // Reversed labels lay their characters out from target to source
  float readingSign = `).concat(h?"screenDir":"1.0",`;

  // Character center position relative to label center (on centerline, before curvature adjustment)
  float charCenterOffset = readingSign * (charOffsetWebGL + charAdvanceWebGL * 0.5 - textWidthWebGL * 0.5);

  // -------------------------------------------------------------------------
  // Step 6: Compute perpendicular offset based on position mode
  // -------------------------------------------------------------------------
  // Position modes: 0=over, 1=above, 2=below, 3=auto
  // Needed early for curvature-adaptive character spacing in Step 7
  float halfThickness = webGLThickness * 0.5;
  `).concat(p?`// Scaled mode: margin and text height scale with zoom (same factor as font)
  float marginWebGL = margin * u_zoomSizeRatio * u_correctionRatio / u_sizeRatio;
  float halfTextHeight = baseFontSize * 0.35 * u_zoomSizeRatio * u_correctionRatio / u_sizeRatio;`:`// Fixed mode: margin and text height stay constant in screen pixels
  float marginWebGL = margin * pixelToGraph;
  float halfTextHeight = baseFontSize * 0.35 * pixelToGraph;`,`
  float perpOffset = computeEdgeLabelPerpOffset(
    positionMode, halfThickness, marginWebGL, halfTextHeight, readingSign, screenDir
  );

  // -------------------------------------------------------------------------
  // Step 7: Position character on path using offset path traversal
  // -------------------------------------------------------------------------
  // For "over" mode (perpOffset = 0), use simple centerline placement
  // For above/below modes, walk along the offset path to find correct position
  float charT;

  if (perpOffset == 0.0) {
    // Simple case: place on centerline
    float charArcDist = bodyCenterDist + charCenterOffset;
    charT = queryPathTAtDistance(pathId, charArcDist, source, target);
  } else {
    // Offset path traversal: walk along the offset curve to find character position
    // This ensures even character spacing regardless of curvature

    `).concat(c?`// -----------------------------------------------------------------------
    // Corner skip setup for step/taxi edges with above/below labels
    // -----------------------------------------------------------------------
    // At concave corners (inner side of the bend), characters would bunch up
    // because the offset path has near-zero arc length. We detect corner
    // crossings during the offset path traversal and add skip distance.

    // Get corner t values and concavity
    vec2 cornerTs = queryGetCornerTs(pathId, source, target);
    vec2 concavity = queryGetCornerConcavity(pathId, source, target, perpOffset);

    // Skip distance in graph units, proportional to on-screen font size
    // For fixed mode: use pixelToGraph so gap stays constant regardless of zoom
    // For scaled mode: use the same conversion as text width
    `.concat(p?"float skipDistGraph = STEP_INNER_CORNER_SKIP_FACTOR * baseFontSize * u_zoomSizeRatio * u_correctionRatio / u_sizeRatio;":"float skipDistGraph = STEP_INNER_CORNER_SKIP_FACTOR * baseFontSize * pixelToGraph;",`

    // Corner t values for detecting crossings during traversal
    float corner1T = cornerTs.x;
    float corner2T = cornerTs.y;
    bool corner1IsConcave = concavity.x > 0.5;
    bool corner2IsConcave = concavity.y > 0.5;`):"",`

    // Target distance along offset path from center
    float targetOffsetDist = abs(charCenterOffset);

    // Handle center character (charCenterOffset \u2248 0) - no search needed
    if (targetOffsetDist < 0.0001) {
      charT = centerT;
    } else {
      vec2 centerPos = queryPathPosition(pathId, centerT, source, target);
      vec2 centerNormal = queryPathNormal(pathId, centerT, source, target);
      vec2 offsetCenter = centerPos + centerNormal * perpOffset;

      float searchDir = charCenterOffset > 0.0 ? 1.0 : -1.0;

      // Search bounds (t values for body start and end)
      float tBodyStart = queryPathTAtDistance(pathId, bodyStartDist, source, target);
      float tBodyEnd = queryPathTAtDistance(pathId, bodyEndDist, source, target);

      // Walk along offset path to find character position
      float accumDist = 0.0;
      vec2 prevOffsetPos = offsetCenter;
      float prevT = centerT;
      float foundT = centerT;

      // Search range depends on direction
      float tSearchEnd = searchDir > 0.0 ? tBodyEnd : tBodyStart;

      `).concat(c?`// Track which concave corners we've crossed to add skip distance
      bool crossedCorner1 = false;
      bool crossedCorner2 = false;
      float effectiveTargetDist = targetOffsetDist;`:"",`

      const int STEPS = 32;
      for (int i = 1; i <= STEPS; i++) {
        // Step along centerline t, from center toward target
        float stepT = centerT + searchDir * float(i) * abs(tSearchEnd - centerT) / float(STEPS);

        `).concat(c?`// Check for concave corner crossings and add skip distance
        // Corner 1 crossing check
        if (corner1IsConcave && !crossedCorner1) {
          bool crossingCorner1 = (searchDir > 0.0)
            ? (prevT < corner1T && stepT >= corner1T)
            : (prevT > corner1T && stepT <= corner1T);
          if (crossingCorner1) {
            crossedCorner1 = true;
            effectiveTargetDist += skipDistGraph;
          }
        }

        // Corner 2 crossing check
        if (corner2IsConcave && !crossedCorner2) {
          bool crossingCorner2 = (searchDir > 0.0)
            ? (prevT < corner2T && stepT >= corner2T)
            : (prevT > corner2T && stepT <= corner2T);
          if (crossingCorner2) {
            crossedCorner2 = true;
            effectiveTargetDist += skipDistGraph;
          }
        }`:"",`

        // Compute offset position at this t
        vec2 stepPos = queryPathPosition(pathId, stepT, source, target);
        vec2 stepNormal = queryPathNormal(pathId, stepT, source, target);
        vec2 offsetPos = stepPos + stepNormal * perpOffset;

        // Distance along offset path
        float segDist = length(offsetPos - prevOffsetPos);

        `).concat(c?`if (accumDist + segDist >= effectiveTargetDist) {
          // Interpolate within segment to find exact t
          float remaining = effectiveTargetDist - accumDist;
          float segT = remaining / max(segDist, 0.0001);
          foundT = mix(prevT, stepT, segT);
          break;
        }`:`if (accumDist + segDist >= targetOffsetDist) {
          // Interpolate within segment to find exact t
          float remaining = targetOffsetDist - accumDist;
          float segT = remaining / max(segDist, 0.0001);
          foundT = mix(prevT, stepT, segT);
          break;
        }`,`

        accumDist += segDist;
        prevOffsetPos = offsetPos;
        prevT = stepT;
        // Update foundT to last valid position in case loop exhausts without finding target
        foundT = stepT;
      }

      charT = foundT;
    }
  }

  // Get position and tangent at final character position
  vec2 pathPos = queryPathPosition(pathId, charT, source, target);
  vec2 tangent = queryPathTangent(pathId, charT, source, target);

  // Compute perpendicular direction (90 degrees from tangent)
  vec2 perpDir = vec2(-tangent.y, tangent.x);

  // Apply perpendicular offset to path position
  vec2 offsetPathPos = pathPos + perpDir * perpOffset;

  // -------------------------------------------------------------------------
  // Step 8: Build character quad
  // -------------------------------------------------------------------------
  // Character size in screen pixels
  vec2 charSizePixels = charSize * fontScale;

  // Character offset from origin to the atlas region's top-left corner.
  // bearingX/bearingY already include the SDF buffer.
  vec2 charOffsetPixels = charOffset * fontScale;

  // The character's local X offset from pathPos (which is at character center)
  float charLocalX = -charAdvance * 0.5 * fontScale;

  // Build quad position:
  // - Start at character origin (charLocalX on X axis, 0 on Y axis = baseline)
  // - Add bearing offset to get to atlas region corner
  // - Add quad corner * size to get vertex position
  vec2 quadPos;
  quadPos.x = charLocalX + charOffsetPixels.x + a_quadCorner.x * charSizePixels.x;
  // charOffset.y = -bearingY (negated), so -charOffsetPixels.y = bearingY * fontScale
  // (distance from baseline to atlas region top, positive = upward)
  // Quad corner (0,0) = bottom-left, (1,1) = top-right
  quadPos.y = -charOffsetPixels.y - charSizePixels.y * (1.0 - a_quadCorner.y);

  // Center vertically on the path by offsetting by half the visual text height
  // VERTICAL_CENTER_RATIO is the distance from baseline to visual center as a ratio of atlas font size
  float verticalCenterOffset = VERTICAL_CENTER_RATIO * ATLAS_FONT_SIZE * fontScale;
  quadPos.y -= verticalCenterOffset;

  // -------------------------------------------------------------------------
  // Step 9: Rotate quad to align with tangent
  // -------------------------------------------------------------------------
  // Rotation matrix from the reading direction
  // readingDir = (cos(angle), sin(angle)), so we can build rotation directly
  vec2 readingDir = tangent * readingSign;
  mat2 rotation = mat2(readingDir.x, readingDir.y, -readingDir.y, readingDir.x);

  // Convert pixel offset to WebGL units for rotation
  `).concat(p?"vec2 quadPosWebGL = quadPos * u_correctionRatio / u_sizeRatio; // Scaled mode":"vec2 quadPosWebGL = quadPos * pixelToGraph; // Fixed mode: use pixelToGraph for zoom-independent size",`

  // Rotate around character center on path
  vec2 rotatedOffset = rotation * quadPosWebGL;

  // Final position in graph space (using offset path position for above/below modes)
  vec2 worldPos = offsetPathPos + rotatedOffset;

  // -------------------------------------------------------------------------
  // Step 10: Transform to clip space
  // -------------------------------------------------------------------------
  vec3 clipPos = u_matrix * vec3(worldPos, 1.0);
  gl_Position = vec4(clipPos.xy, 0.0, 1.0);

  // -------------------------------------------------------------------------
  // Step 11: Texture coordinates
  // -------------------------------------------------------------------------
  // Flip Y for texture coordinates (texture Y goes down, quad Y goes up)
  vec2 texCorner = vec2(a_quadCorner.x, 1.0 - a_quadCorner.y);
  v_texCoord = (a_texCoords.xy + texCorner * a_texCoords.zw) / u_atlasSize;

  // -------------------------------------------------------------------------
  // Step 12: Pass color, border color, and alpha modifier
  // -------------------------------------------------------------------------
  v_color = a_color;
  v_color.a *= bias;
`).concat(r?`  v_borderColor = a_borderColor;
  v_borderColor.a *= bias;
  v_positionMode = positionMode;`:"",`
  v_alphaModifier = alphaModifier;

  // -------------------------------------------------------------------------
  // Step 13: Compute edge fade for soft truncation
  // -------------------------------------------------------------------------
  // Convert fade width from pixels to WebGL units
  `).concat(p?"float fadeWidthWebGL = FADE_WIDTH_PIXELS * u_correctionRatio / u_sizeRatio;":"float fadeWidthWebGL = FADE_WIDTH_PIXELS * pixelToGraph;",`

  // Compute the arc position of THIS VERTEX (not just character center)
  // The quad extends from charCenter - advance/2 to charCenter + advance/2
  // a_quadCorner.x is 0 for left edge, 1 for right edge
  float vertexLocalOffset = readingSign * (a_quadCorner.x - 0.5) * charAdvanceWebGL;
  float vertexArcOffset = charCenterOffset + vertexLocalOffset;

  // Compute distance from body edges (positive = inside body, negative = outside)
  float halfBody = bodyLength * 0.5;
  float distFromStart = vertexArcOffset + halfBody;  // Distance from body start edge
  float distFromEnd = halfBody - vertexArcOffset;    // Distance from body end edge
  float distFromEdge = min(distFromStart, distFromEnd);

  // Compute fade: 0 = fully visible (deep inside body), 1 = fully faded (at body edge)
  // Fade goes from 0 (at 2*fadeWidth inside) to 1 (at body edge)
  // This ensures text is fully transparent before reaching extremities
  v_edgeFade = 1.0 - smoothstep(0.0, fadeWidthWebGL * 2.0, distFromEdge);
}
`);return g}function Sv(){var e=arguments.length>0&&arguments[0]!==void 0?arguments[0]:{},a=e.hasBorder,t=a===void 0?!1:a,r=`#version 300 es
precision highp float;

in vec2 v_texCoord;
in vec4 v_color;
`.concat(t?"in vec4 v_borderColor;":"",`
in float v_edgeFade;  // 0 = fully visible, 1 = fully faded
in float v_alphaModifier;  // 0-1 based on label visibility ratio
in float v_fontScale;  // Ratio of rendered font size to atlas font size
`).concat(t?"in float v_positionMode;  // Position mode (0=over, 1=above, 2=below, 3=auto)":"",`

uniform sampler2D u_atlas;
uniform float u_gamma;
uniform float u_sdfBuffer;
uniform float u_pixelRatio;
`).concat(t?"uniform float u_borderWidth;  // Border width in SDF units (normalized)":"",`

// Fragment output (single target - picking handled via separate pass)
out vec4 fragColor;

void main() {
  #ifdef PICKING_MODE
    // Edge labels are not pickable - discard all fragments in picking mode
    fragColor = vec4(0.0);
    discard;
  #else
  // SDF stores normalized distance: 0.5 = on edge, >0.5 = inside glyph
  float sdfValue = texture(u_atlas, v_texCoord).a;

  // Edge threshold accounting for SDF buffer padding
  float edge = 1.0 - u_sdfBuffer;

  // Scale gamma inversely with font scale so small labels get a wider AA band
  // (smoother) and large labels get a tighter band (sharper).
  float aaWidth = u_gamma / (u_pixelRatio * v_fontScale);

  // Apply edge fade for soft truncation at body boundaries
  // Also apply visibility-based alpha modifier for short edge labels
  float edgeAlpha = (1.0 - v_edgeFade) * v_alphaModifier;

`).concat(t?`  // Fill alpha: fully opaque inside the glyph
  float fillAlpha = smoothstep(edge - aaWidth, edge + aaWidth, sdfValue);

  // Only apply border for "over" position mode (v_positionMode == 0.0)
  // Labels positioned above/below/auto don't overlap the edge line and don't need borders
  if (v_positionMode < 0.5) {
    // Border rendering: compute alpha for both fill and border regions
    // Border extends from (edge - borderWidth) to edge
    float borderEdge = edge - u_borderWidth;

    // Border alpha: opaque in the border region (between borderEdge and edge)
    float borderAlpha = smoothstep(borderEdge - aaWidth, borderEdge + aaWidth, sdfValue);

    // Composite: fill on top of border
    // Border is visible where borderAlpha > 0 but fillAlpha < 1
    vec3 borderColorPremult = v_borderColor.rgb * v_borderColor.a * borderAlpha * edgeAlpha;
    vec3 fillColorPremult = v_color.rgb * v_color.a * fillAlpha * edgeAlpha;

    // Blend fill over border (fill replaces border where fill is opaque)
    float finalBorderAlpha = borderAlpha * (1.0 - fillAlpha);
    vec3 finalColor = fillColorPremult + v_borderColor.rgb * v_borderColor.a * finalBorderAlpha * edgeAlpha;
    float finalAlpha = (v_color.a * fillAlpha + v_borderColor.a * finalBorderAlpha) * edgeAlpha;

    fragColor = vec4(finalColor, finalAlpha);
  } else {
    // No border for above/below/auto positions - simple text rendering
    float finalAlpha = v_color.a * fillAlpha * edgeAlpha;
    fragColor = vec4(v_color.rgb * finalAlpha, finalAlpha);
  }`:`  // Smooth transition from transparent to opaque at glyph edge
  float alpha = smoothstep(edge - aaWidth, edge + aaWidth, sdfValue);

  // Premultiplied alpha output
  float finalAlpha = v_color.a * alpha * edgeAlpha;
  fragColor = vec4(v_color.rgb * finalAlpha, finalAlpha);`,`
  #endif
}
`);return r}function Tv(e){var a=arguments.length>1&&arguments[1]!==void 0?arguments[1]:!1,t=arguments.length>2&&arguments[2]!==void 0?arguments[2]:"fixed",r=["u_matrix","u_sizeRatio","u_correctionRatio","u_pixelRatio","u_cameraAngle","u_sdfBufferPixels","u_resolution","u_atlasSize","u_atlas","u_gamma","u_sdfBuffer","u_nodeDataTexture","u_nodeDataTextureWidth","u_edgeDataTexture","u_edgeDataTextureWidth","u_edgeFrameTexture","u_edgeFrameTextureWidth","u_edgeAttributeTexture","u_edgeAttributeTextureWidth","u_edgeAttributeTexelsPerEdge"];t==="scaled"&&r.push("u_zoomSizeRatio"),a&&r.push("u_borderWidth");var n=B(e),o;try{for(n.s();!(o=n.n()).done;){var i=o.value,s=B(i.uniforms),l;try{for(s.s();!(l=s.n()).done;){var u=l.value;r.includes(u.name)||r.push(u.name)}}catch(d){s.e(d)}finally{s.f()}}}catch(d){n.e(d)}finally{n.f()}return r}function Ev(e){var a=e.hasBorder,t=a===void 0?!1:a,r=e.fontSizeMode,n=r===void 0?"fixed":r;return{vertexShader:_v(e),fragmentShader:Sv({hasBorder:t}),uniforms:Tv(e.paths,t,n)}}function Av(e){switch(e){case"over":return 0;case"above":return 1;case"below":return 2;case"auto":return 3;default:return 0}}function Cv(e,a,t,r){var n=r.color,o=r.margin,i=r.textBorder,s=Sd(r),l=s.paths,u=s.fontSizeMode,d=s.minVisibilityThreshold,h=s.fullVisibilityThreshold,p=s.keepUpright,c=!!i,x=Ev({paths:l,hasBorder:c,fontSizeMode:u,minVisibilityThreshold:d,fullVisibilityThreshold:h,keepUpright:p}),v=(function(m){function g(b,y,_){var T;re(this,g),T=_e(this,g,[b,y,_]),A(T,"atlasTexture",null),A(T,"atlasNeedsUpdate",!1),A(T,"refreshTimeout",null),A(T,"labelGlyphCache",new Map),A(T,"edgeAttributeTexture",null);var S=ma();if(T.attributeLayout=dt([].concat(K(l),[S])),T.attrDescriptors=ho([].concat(K(l),[S]),T.attributeLayout),T.edgeAttributeTexture=new co(b,T.attributeLayout),T.packedAttributeData=new Float32Array(T.attributeLayout.floatsPerItem),T.atlasManager=new xa,T.gamma=.025,T.sdfBuffer=At.cutoff,T.atlasTexture=b.createTexture(),!T.atlasTexture)throw new Error("EdgeLabelProgram: failed to create atlas texture");b.bindTexture(b.TEXTURE_2D,T.atlasTexture),b.texParameteri(b.TEXTURE_2D,b.TEXTURE_WRAP_S,b.CLAMP_TO_EDGE),b.texParameteri(b.TEXTURE_2D,b.TEXTURE_WRAP_T,b.CLAMP_TO_EDGE),b.texParameteri(b.TEXTURE_2D,b.TEXTURE_MIN_FILTER,b.LINEAR),b.texParameteri(b.TEXTURE_2D,b.TEXTURE_MAG_FILTER,b.LINEAR),b.bindTexture(b.TEXTURE_2D,null),T.atlasManager.on(xa.ATLAS_UPDATED_EVENT,function(){T.atlasNeedsUpdate=!0,T.refreshTimeout!==null&&clearTimeout(T.refreshTimeout),T.refreshTimeout=setTimeout(function(){T.refreshTimeout=null,T.renderer.refresh()},0)});var E={family:"sans-serif",weight:"normal",style:"normal"};return T.defaultFontKey=T.atlasManager.registerFont(E),T}return Se(g,m),ne(g,[{key:"getDefinition",value:function(){var y=WebGL2RenderingContext,_=y.FLOAT,T=y.UNSIGNED_BYTE,S=y.TRIANGLE_STRIP,E=new Set,w=[],k=B(l),C;try{for(k.s();!(C=k.n()).done;){var N=C.value,R=B(N.attributes),I;try{for(R.s();!(I=R.n()).done;){var L=I.value,P=L.name.startsWith("a_")?L.name:"a_".concat(L.name);E.has(P)||(E.add(P),w.push({name:P,size:L.size,type:L.type}))}}catch(z){R.e(z)}finally{R.f()}}}catch(z){k.e(z)}finally{k.f()}return{VERTICES:4,VERTEX_SHADER_SOURCE:x.vertexShader,FRAGMENT_SHADER_SOURCE:x.fragmentShader,METHOD:S,UNIFORMS:x.uniforms,ATTRIBUTES:[{name:"a_edgeIndex",size:1,type:_},{name:"a_edgeAttrIndex",size:1,type:_},{name:"a_baseFontSize",size:1,type:_},{name:"a_charMetrics",size:4,type:_},{name:"a_charDims",size:4,type:_},{name:"a_texCoords",size:4,type:_},{name:"a_labelParams",size:2,type:_},{name:"a_color",size:4,type:T,normalized:!0}].concat(K(c?[{name:"a_borderColor",size:4,type:T,normalized:!0}]:[]),K(w.filter(function(z){return!["a_curvature","curvature"].includes(z.name)}))),CONSTANT_ATTRIBUTES:[{name:"a_quadCorner",size:2,type:_}],CONSTANT_DATA:[[0,0],[1,0],[0,1],[1,1]]}}},{key:"prepareLabelGlyphs",value:function(y,_){if(_.hidden||!_.text){this.labelGlyphCache.delete(y);return}var T=_.text,S=_.fontKey||this.defaultFontKey;this.atlasManager.ensureGlyphs(T,S);var E=[],w=[],k=0,C=B(T),N;try{for(C.s();!(N=C.n()).done;){var R=N.value,I=R.codePointAt(0);if(I===void 0){E.push(void 0),w.push(k);continue}var L=this.atlasManager.getGlyph(I,S);E.push(L),w.push(k),L&&(k+=L.advance)}}catch(P){C.e(P)}finally{C.f()}this.labelGlyphCache.set(y,{glyphs:E,xOffsets:w,totalWidth:k})}},{key:"processCharacter",value:function(y,_,T,S){var E,w,k,C=this.floats,N=this.STRIDE,R=y*N,I=this.labelGlyphCache.get(_.parentKey);if(!I||!I.glyphs[S]){for(var L=0;L<N;L++)C[R+L]=0;return}var P=I.glyphs[S],z=I.xOffsets[S],M=g.labelColor,F=M&&se(M)==="object"&&"color"in M&&M.color?M.color:_.color,D=lt(F),G=R;C[G++]=_.edgeIndex,C[G++]=(E=(w=this.edgeAttributeTexture)===null||w===void 0?void 0:w.getIndex(_.parentKey))!==null&&E!==void 0?E:0,C[G++]=_.size,C[G++]=z,C[G++]=P.advance,C[G++]=I.totalWidth,C[G++]=Av(_.position),C[G++]=P.atlasWidth,C[G++]=P.atlasHeight,C[G++]=P.bearingX,C[G++]=-P.bearingY,C[G++]=P.atlasX,C[G++]=P.atlasY,C[G++]=P.atlasWidth,C[G++]=P.atlasHeight;var W=(k=g.labelMargin)!==null&&k!==void 0?k:_.margin;if(C[G++]=W,C[G++]=0,C[G++]=D,c&&i){var $;typeof i.color=="string"?$=i.color:$=i.color.color||"#ffffff",C[G++]=lt($)}var J=new Set,X=B(l),Z;try{for(X.s();!(Z=X.n()).done;){var $e=Z.value,De=B($e.attributes),Ve;try{for(De.s();!(Ve=De.n()).done;){var Ot=Ve.value,Rt=Ot.name.startsWith("a_")?Ot.name.slice(2):Ot.name;if(Rt!=="curvature"&&!J.has(Rt)){J.add(Rt);for(var ur=0;ur<Ot.size;ur++)C[G++]=0}}}catch(dr){De.e(dr)}finally{De.f()}}}catch(dr){X.e(dr)}finally{X.f()}}},{key:"processEdgeLabel",value:function(y,_,T){if(this.prepareLabelGlyphs(y,T),this.edgeAttributeTexture&&!T.hidden&&T.text){this.edgeAttributeTexture.allocate(y);var S=this.packedAttributeData;po(this.attrDescriptors,T.edgeAttributes,S,"",wv,0),this.edgeAttributeTexture.updateAllAttributes(y,S)}return ke(g,"processLabel",this,3)([y,_,T])}},{key:"updateAtlasTexture",value:function(){if(this.atlasNeedsUpdate){var y=this.normalProgram.gl,_=this.atlasManager.getTextures();if(_.length!==0){var T=_[0];y.bindTexture(y.TEXTURE_2D,this.atlasTexture),y.texImage2D(y.TEXTURE_2D,0,y.RGBA,T.width,T.height,0,y.RGBA,y.UNSIGNED_BYTE,T.data),y.bindTexture(y.TEXTURE_2D,null),this.atlasNeedsUpdate=!1}}}},{key:"setUniforms",value:function(y,_){var T=_.gl,S=_.uniformLocations,E=this.atlasManager.getTextures(),w=E.length>0?[E[0].width,E[0].height]:[1,1];if(T.uniformMatrix3fv(S.u_matrix,!1,y.matrix),T.uniform1f(S.u_sizeRatio,y.sizeRatio),T.uniform1f(S.u_correctionRatio,y.correctionRatio),T.uniform1f(S.u_pixelRatio,y.pixelRatio),T.uniform1f(S.u_cameraAngle,y.cameraAngle),T.uniform1f(S.u_sdfBufferPixels,At.buffer),T.uniform2f(S.u_resolution,y.width,y.height),T.uniform2f(S.u_atlasSize,w[0],w[1]),T.uniform1f(S.u_gamma,this.gamma),T.uniform1f(S.u_sdfBuffer,this.sdfBuffer),T.activeTexture(T.TEXTURE0),T.bindTexture(T.TEXTURE_2D,this.atlasTexture),T.uniform1i(S.u_atlas,0),S.u_nodeDataTexture!==void 0&&T.uniform1i(S.u_nodeDataTexture,y.nodeDataTextureUnit),S.u_nodeDataTextureWidth!==void 0&&T.uniform1i(S.u_nodeDataTextureWidth,y.nodeDataTextureWidth),S.u_edgeDataTexture!==void 0&&T.uniform1i(S.u_edgeDataTexture,y.edgeDataTextureUnit),S.u_edgeDataTextureWidth!==void 0&&T.uniform1i(S.u_edgeDataTextureWidth,y.edgeDataTextureWidth),S.u_edgeFrameTexture!==void 0&&T.uniform1i(S.u_edgeFrameTexture,y.edgeFrameTextureUnit),S.u_edgeFrameTextureWidth!==void 0&&T.uniform1i(S.u_edgeFrameTextureWidth,y.edgeFrameTextureWidth),c&&i&&S.u_borderWidth!==void 0){var k=i.width/At.buffer*this.sdfBuffer;T.uniform1f(S.u_borderWidth,k)}if(this.edgeAttributeTexture&&S.u_edgeAttributeTexture!==void 0&&(this.edgeAttributeTexture.bind(Qt),T.uniform1i(S.u_edgeAttributeTexture,Qt),T.uniform1i(S.u_edgeAttributeTextureWidth,this.edgeAttributeTexture.getTextureWidth()),T.uniform1i(S.u_edgeAttributeTexelsPerEdge,this.edgeAttributeTexture.getTexelsPerItem())),u==="scaled"&&S.u_zoomSizeRatio!==void 0){var C=this.renderer.getSetting("zoomToSizeRatioFunction"),N=1/C(y.zoomRatio);T.uniform1f(S.u_zoomSizeRatio,N)}}},{key:"renderProgram",value:function(y,_){this.updateAtlasTexture(),this.atlasManager.hasPendingGlyphs()&&(this.atlasManager.flush(),this.updateAtlasTexture()),this.edgeAttributeTexture&&this.edgeAttributeTexture.upload(),ke(g,"renderProgram",this,3)([y,_])}},{key:"registerFont",value:function(y){var _=arguments.length>1&&arguments[1]!==void 0?arguments[1]:"normal",T=arguments.length>2&&arguments[2]!==void 0?arguments[2]:"normal";return this.atlasManager.registerFont({family:y,weight:_,style:T})}},{key:"getAtlasManager",value:function(){return this.atlasManager}},{key:"ensureGlyphsReady",value:function(y,_){var T=_||this.defaultFontKey,S=B(y),E;try{for(S.s();!(E=S.n()).done;){var w=E.value;this.atlasManager.ensureGlyphs(w,T)}}catch(k){S.e(k)}finally{S.f()}this.atlasManager.flush()}},{key:"measureLabelAtlasWidth",value:function(y,_){var T=_||this.defaultFontKey;this.atlasManager.ensureGlyphs(y,T),this.atlasManager.hasPendingGlyphs()&&this.atlasManager.flush();var S=0,E=B(y),w;try{for(E.s();!(w=E.n()).done;){var k=w.value,C=k.codePointAt(0);if(C!==void 0){var N=this.atlasManager.getGlyph(C,T);N&&(S+=N.advance)}}}catch(R){E.e(R)}finally{E.f()}return S}},{key:"measureLabel",value:function(y,_,T){var S=this.measureLabelAtlasWidth(y,T),E=_/At.fontSize;return{width:S*E,height:_,textHeight:_}}},{key:"kill",value:function(){var y=this.normalProgram.gl;this.refreshTimeout!==null&&(clearTimeout(this.refreshTimeout),this.refreshTimeout=null),this.atlasTexture&&(y.deleteTexture(this.atlasTexture),this.atlasTexture=null),this.edgeAttributeTexture&&(this.edgeAttributeTexture.kill(),this.edgeAttributeTexture=null),this.atlasManager.destroy(),this.labelGlyphCache.clear(),ke(g,"kill",this,3)([])}}])})(hd);return A(v,"labelColor",n),A(v,"labelMargin",o),new v(e,a,t)}function Rv(){var e=`
// No extremity - always returns positive (outside)
float extremity_none(vec2 uv, float lengthRatio, float widthRatio) {
  return 1.0;
}
`;return{name:"none",glsl:e,length:0,widthFactor:1,margin:0,uniforms:[],attributes:[]}}function Td(e,a,t,r,n,o,i){var s,l,u=xd(r),d=u.paths,h=u.layers,p=u.defaultHead,c=u.defaultTail,x=[Rv()].concat(K(u.extremities)),v={},m={};d.forEach(function(R,I){return v[R.name]=I}),x.forEach(function(R,I){return m[R.name]=I});var g=(s=m[p])!==null&&s!==void 0?s:0,b=(l=m[c])!==null&&l!==void 0?l:0,y=null,_=dt([].concat(K(d),K(h))),T=(function(R){function I(L,P,z){var M;re(this,I),y||(y=ed({paths:d,extremities:x,layers:h,antialias:n})),M=_e(this,I,[L,P,z]),A(M,"layerLifecycles",new Map),A(M,"needsShaderRegeneration",!1),A(M,"edgeAttributeTexture",null),A(M,"layout",_),A(M,"attrDescriptors",[]),A(M,"lifecycleIndexOffset",d.length),M._pickingBuffer=P,M.edgeAttributeTexture=new co(L,M.layout),M.packedAttributeData=new Float32Array(M.layout.floatsPerItem),h.forEach(function(D,G){if(D.lifecycle){var W={gl:L,renderer:{refresh:function(){return z.refresh()}},getUniformLocation:function(J){return L.getUniformLocation(M.normalProgram.program,J)},requestShaderRegeneration:function(){M.needsShaderRegeneration=!0},requestRefresh:function(){z.refresh()}};M.layerLifecycles.set(G,D.lifecycle(W))}}),M.layerLifecycles.forEach(function(D){var G;return(G=D.init)===null||G===void 0?void 0:G.call(D)});var F=new Map;return M.layerLifecycles.forEach(function(D,G){D.getAttributeData&&F.set(d.length+G,D)}),M.attrDescriptors=ho([].concat(K(d),K(h)),M.layout,F),M}return Se(I,R),ne(I,[{key:"getAttributeTexture",value:function(){return this.edgeAttributeTexture}},{key:"resolveEdgeIds",value:function(P,z,M){var F=P,D=0,G=g,W=b,$=z?F.selfLoopPath:M&&F.parallelPath?F.parallelPath:F.path;$&&v[$]!==void 0&&(D=v[$]),F.head&&F.head!=="none"&&m[F.head]!==void 0&&(G=m[F.head]),F.tail&&F.tail!=="none"&&m[F.tail]!==void 0&&(W=m[F.tail]);var J=x[G],X=x[W];return{pathId:D,headId:G,tailId:W,headLengthRatio:Nt(J.length)?0:J.length,tailLengthRatio:Nt(X.length)?0:X.length}}},{key:"getDefinition",value:function(){var P=WebGL2RenderingContext,z=P.TRIANGLE_STRIP,M=z,F=y;return{VERTICES:F.verticesPerEdge,VERTEX_SHADER_SOURCE:F.vertexShader,FRAGMENT_SHADER_SOURCE:F.fragmentShader,METHOD:M,UNIFORMS:F.uniforms,ATTRIBUTES:F.attributes,CONSTANT_ATTRIBUTES:F.constantAttributes,CONSTANT_DATA:F.constantData}}},{key:"maybeRegenerateShaders",value:function(){var P=this;if(this.needsShaderRegeneration){this.needsShaderRegeneration=!1;var z=h.map(function(J,X){var Z=P.layerLifecycles.get(X);return Z!=null&&Z.regenerate?Z.regenerate():J});y=ed({paths:d,extremities:x,layers:z,antialias:this.renderer.getSetting("antialiasEdges")});var M=this.normalProgram.gl,F=this.normalProgram,D=F.program,G=F.buffer,W=F.vertexShader,$=F.fragmentShader;M.deleteProgram(D),M.deleteBuffer(G),M.deleteShader(W),M.deleteShader($),this.normalProgram=this.getProgramInfo("normal",M,y.vertexShader,y.fragmentShader,this._pickingBuffer)}}},{key:"process",value:function(P,z,M,F,D,G){var W=z*this.STRIDE;if(D.visibility==="hidden"||M.visibility==="hidden"||F.visibility==="hidden"){for(var $=W+this.STRIDE;W<$;W++)this.floats[W]=0;this.floats[z*this.STRIDE]=dd;return}this.processVisibleItem(ja(P),W,M,F,D,G)}},{key:"processVisibleItem",value:function(P,z,M,F,D,G){var W,$=this.floats,J=this.ints;$[z++]=G,$[z++]=lt(D.color),J[z++]=P,$[z++]=(W=D.opacity)!==null&&W!==void 0?W:1;var X=this.packedAttributeData;po(this.attrDescriptors,D,X,D.color,this.layerLifecycles,this.lifecycleIndexOffset),this.edgeAttributeTexture.updateAllAttributesAtRow(G,X)}},{key:"setUniforms",value:function(P,z){var M=this,F=z.gl,D=z.uniformLocations;D.u_matrix&&F.uniformMatrix3fv(D.u_matrix,!1,P.matrix),D.u_sizeRatio&&F.uniform1f(D.u_sizeRatio,P.sizeRatio),D.u_correctionRatio&&F.uniform1f(D.u_correctionRatio,P.correctionRatio),D.u_zoomRatio&&F.uniform1f(D.u_zoomRatio,P.zoomRatio),D.u_pixelRatio&&F.uniform1f(D.u_pixelRatio,P.pixelRatio),D.u_cameraAngle&&F.uniform1f(D.u_cameraAngle,P.cameraAngle),D.u_feather&&F.uniform1f(D.u_feather,P.antiAliasingFeather),D.u_minEdgeThickness&&F.uniform1f(D.u_minEdgeThickness,P.minEdgeThickness),D.u_pickingPadding&&F.uniform1f(D.u_pickingPadding,P.edgePickingPadding),D.u_nodeDataTexture&&F.uniform1i(D.u_nodeDataTexture,P.nodeDataTextureUnit),D.u_nodeDataTextureWidth&&F.uniform1i(D.u_nodeDataTextureWidth,P.nodeDataTextureWidth),D.u_edgeDataTexture&&F.uniform1i(D.u_edgeDataTexture,P.edgeDataTextureUnit),D.u_edgeDataTextureWidth&&F.uniform1i(D.u_edgeDataTextureWidth,P.edgeDataTextureWidth),D.u_edgeFrameTexture&&F.uniform1i(D.u_edgeFrameTexture,P.edgeFrameTextureUnit),D.u_edgeFrameTextureWidth&&F.uniform1i(D.u_edgeFrameTextureWidth,P.edgeFrameTextureWidth),this.edgeAttributeTexture&&this.layout.floatsPerItem>0&&(this.edgeAttributeTexture.bind(Qt),D.u_edgeAttributeTexture&&F.uniform1i(D.u_edgeAttributeTexture,Qt),D.u_edgeAttributeTextureWidth&&F.uniform1i(D.u_edgeAttributeTextureWidth,this.edgeAttributeTexture.getTextureWidth()),D.u_edgeAttributeTexelsPerEdge&&F.uniform1i(D.u_edgeAttributeTexelsPerEdge,this.edgeAttributeTexture.getTexelsPerItem()));var G=new Set;d.forEach(function(W){W.uniforms.forEach(function($){G.has($.name)||(G.add($.name),M.setTypedUniform($,z))})}),x.forEach(function(W){W.uniforms.forEach(function($){G.has($.name)||(G.add($.name),M.setTypedUniform($,z))})}),h.forEach(function(W){W.uniforms.forEach(function($){G.has($.name)||(G.add($.name),M.setTypedUniform($,z))})})}},{key:"render",value:function(P,z,M){this.maybeRegenerateShaders(),ke(I,"render",this,3)([P,z,M])}},{key:"renderProgram",value:function(P,z){this.layerLifecycles.forEach(function(M){var F;return(F=M.beforeRender)===null||F===void 0?void 0:F.call(M)}),ke(I,"renderProgram",this,3)([P,z])}},{key:"uploadAttributeTexture",value:function(){this.edgeAttributeTexture&&this.layout.floatsPerItem>0&&this.edgeAttributeTexture.upload()}},{key:"kill",value:function(){this.layerLifecycles.forEach(function(P){var z;return(z=P.kill)===null||z===void 0?void 0:z.call(P)}),this.edgeAttributeTexture&&(this.edgeAttributeTexture.kill(),this.edgeAttributeTexture=null),ke(I,"kill",this,3)([])}}])})(ya),S=x[g],E=x[b],w=O({paths:d,headLengthRatio:Nt(S.length)?0:S.length,tailLengthRatio:Nt(E.length)?0:E.length},r.label),k=Sd(w),C=function(){return{labelProgram:Cv(e,null,t,w),labelBackgroundProgram:xv(e,a,t,{shaderConfig:k})}},N=new uv(e,{paths:d,extremities:x,layers:h,nodeShapes:o,nodeLayers:i});return{edgeProgram:new T(e,null,t),createLabelPrograms:C,framePass:N}}var ad,lo,nd,tg,Ja,er,cs,sd,sg,ld,lg,ug,dg,fg,ud,hs,Mt,ba,cg,tr,mg,gg,vg,dd,fo,co,ro,xg,ya,Jt,$r,fd,yg,Zt,hd,Pg,At,Gr,Or,xa,Mg,Wg,pd,Qt,bd,Ur,Qu,Qg,io,Ju,so,lv,uv,dv,cv,hv,pv,mv,_d,td,vv,bv,yv,wv,go=Q(()=>{ga();Ft();os();ad=Ut(Oa());lo=new Map,nd=new Map,tg=0;Ja={right:0,left:1,above:2,below:3,over:4},er=5,cs=3,sd=`
float matrixScaleX = length(vec2(u_matrix[0][0], u_matrix[1][0]));
float nodeRadiusGraphSpace = nodeSize * u_correctionRatio / u_sizeRatio * 2.0;
float nodeRadiusNDC = nodeRadiusGraphSpace * matrixScaleX;
float nodeRadiusPixels = nodeRadiusNDC * u_resolution.x / 2.0;
`,sg=`
mat2 rotate2D(float angle) {
  float c = cos(angle);
  float s = sin(angle);
  return mat2(c, -s, s, c);
}
`,ld=`
vec2 getLabelDirection(float positionMode) {
  if (positionMode < 0.5) return vec2(1.0, 0.0);   // Right
  if (positionMode < 1.5) return vec2(-1.0, 0.0);  // Left
  if (positionMode < 2.5) return vec2(0.0, -1.0);  // Above
  if (positionMode < 3.5) return vec2(0.0, 1.0);   // Below
  return vec2(0.0);                                 // Over (centered)
}
`,lg=`
float sdfBox(vec2 p, vec2 halfSize) {
  vec2 d = abs(p) - halfSize;
  return length(max(d, 0.0)) + min(max(d.x, d.y), 0.0);
}
`,ug=`
float sdfRotatedBox(vec2 p, vec2 halfSize, float angle) {
  float c = cos(-angle);
  float s = sin(-angle);
  vec2 rotatedP = mat2(c, -s, s, c) * p;
  return sdfBox(rotatedP, halfSize);
}
`,dg=`
float sdfRoundedBox(vec2 p, vec2 halfSize, float radius) {
  vec2 d = abs(p) - halfSize + radius;
  return length(max(d, 0.0)) + min(max(d.x, d.y), 0.0) - radius;
}
`,fg=`
float sdfRoundedRotatedBox(vec2 p, vec2 halfSize, float angle, float radius) {
  float c = cos(-angle);
  float s = sin(-angle);
  vec2 rotatedP = mat2(c, -s, s, c) * p;
  return sdfRoundedBox(rotatedP, halfSize, radius);
}
`,ud=`
vec2 labelBoxCenter(float positionMode, float labelStart, vec2 halfSize, float textHalfY) {
  if (positionMode < 0.5) return vec2(labelStart + halfSize.x, 0.0);    // right
  if (positionMode < 1.5) return vec2(-(labelStart + halfSize.x), 0.0); // left
  if (positionMode < 2.5) return vec2(0.0, -(labelStart + textHalfY));  // above
  if (positionMode < 3.5) return vec2(0.0, labelStart + textHalfY);     // below
  return vec2(0.0);                                                     // over
}
`,hs=2,Mt=`
vec4 readNodeData(sampler2D nodeDataTexture, int nodeDataTextureWidth, int nodeIndex) {
  int t = nodeIndex * `.concat(hs,`;
  ivec2 coord = ivec2(t % nodeDataTextureWidth, t / nodeDataTextureWidth);
  return texelFetch(nodeDataTexture, coord, 0);
}
`),ba=`
vec4 readNodeFlags(sampler2D nodeDataTexture, int nodeDataTextureWidth, int nodeIndex) {
  int t = nodeIndex * `.concat(hs,` + 1;
  ivec2 coord = ivec2(t % nodeDataTextureWidth, t / nodeDataTextureWidth);
  return texelFetch(nodeDataTexture, coord, 0);
}
`),cg=`
vec4 readNodeColor(sampler2D nodeDataTexture, int nodeDataTextureWidth, int nodeIndex) {
  int t = nodeIndex * `.concat(hs,` + 1;
  ivec2 coord = ivec2(t % nodeDataTextureWidth, t / nodeDataTextureWidth);
  vec4 texel = texelFetch(nodeDataTexture, coord, 0);
  float r = floor(texel.b / 65536.0);
  float g = floor(mod(texel.b, 65536.0) / 256.0);
  float b = mod(texel.b, 256.0);
  return vec4(r / 255.0, g / 255.0, b / 255.0, texel.a);
}
`),tr=`
vec4 readFrameTexel(sampler2D frameTexture, int frameTextureWidth, int index) {
  ivec2 coord = ivec2(index % frameTextureWidth, index / frameTextureWidth);
  return texelFetch(frameTexture, coord, 0);
}
`;mg=1024,gg=1.5,vg=4096,dd=-1,fo=(function(){function e(a,t){var r=arguments.length>2&&arguments[2]!==void 0?arguments[2]:mg;re(this,e),A(this,"texture",null),A(this,"dirty",!1),A(this,"dirtyRangeStart",1/0),A(this,"dirtyRangeEnd",-1),A(this,"indexMap",new Map),A(this,"freeIndices",[]),A(this,"nextIndex",0),this.gl=a,this.TEXELS_PER_ITEM=t,this.capacity=this.roundUpToPowerOfTwo(r);var n=this.computeTextureDimensions(this.capacity);this.textureWidth=n.width,this.textureHeight=n.height,this.data=new Float32Array(this.textureWidth*this.textureHeight*4),this.createTexture()}return ne(e,[{key:"computeTextureDimensions",value:function(t){var r=t*this.TEXELS_PER_ITEM,n=Math.min(r,vg),o=Math.ceil(r/n);return{width:n,height:o}}},{key:"roundUpToPowerOfTwo",value:function(t){return Math.pow(2,Math.ceil(Math.log2(Math.max(1,t))))}},{key:"createTexture",value:function(){var t=this.gl;this.texture=t.createTexture(),t.activeTexture(t.TEXTURE0),t.bindTexture(t.TEXTURE_2D,this.texture),t.texImage2D(t.TEXTURE_2D,0,t.RGBA32F,this.textureWidth,this.textureHeight,0,t.RGBA,t.FLOAT,this.data),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_MIN_FILTER,t.NEAREST),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_MAG_FILTER,t.NEAREST),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_WRAP_S,t.CLAMP_TO_EDGE),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_WRAP_T,t.CLAMP_TO_EDGE),t.bindTexture(t.TEXTURE_2D,null)}},{key:"resize",value:function(t){if(!(t<=this.capacity)){var r=this.roundUpToPowerOfTwo(Math.ceil(t*gg)),n=this.gl,o=this.computeTextureDimensions(r),i=new Float32Array(o.width*o.height*4);i.set(this.data),this.texture&&n.deleteTexture(this.texture),this.data=i,this.capacity=r,this.textureWidth=o.width,this.textureHeight=o.height,this.createTexture(),this.dirty=!0,this.dirtyRangeStart=0,this.dirtyRangeEnd=this.nextIndex}}},{key:"allocate",value:function(t){var r=this.indexMap.get(t);if(r!==void 0)return r;var n;return this.freeIndices.length>0?n=this.freeIndices.pop():(n=this.nextIndex++,n>=this.capacity&&this.resize(n+1)),this.indexMap.set(t,n),n}},{key:"free",value:function(t){var r=this.indexMap.get(t);if(r!==void 0){this.indexMap.delete(t),this.freeIndices.push(r);for(var n=r*this.TEXELS_PER_ITEM*4,o=0;o<this.TEXELS_PER_ITEM*4;o++)this.data[n+o]=0;this.markDirty(r)}}},{key:"getIndex",value:function(t){var r;return(r=this.indexMap.get(t))!==null&&r!==void 0?r:-1}},{key:"has",value:function(t){return this.indexMap.has(t)}},{key:"markDirty",value:function(t){this.dirty=!0,this.dirtyRangeStart=Math.min(this.dirtyRangeStart,t),this.dirtyRangeEnd=Math.max(this.dirtyRangeEnd,t+1)}},{key:"upload",value:function(){if(!(!this.dirty||!this.texture)){var t=this.gl,r=this.textureWidth;t.activeTexture(t.TEXTURE0),t.bindTexture(t.TEXTURE_2D,this.texture);var n=this.dirtyRangeStart*this.TEXELS_PER_ITEM,o=Math.min(this.dirtyRangeEnd*this.TEXELS_PER_ITEM,this.capacity*this.TEXELS_PER_ITEM);if(n<o)for(var i=Math.floor(n/r),s=Math.floor((o-1)/r),l=i;l<=s;l++){var u=l*r,d=Math.min(u+r,this.capacity*this.TEXELS_PER_ITEM),h=Math.max(n,u),p=Math.min(o,d);if(h<p){var c=h-u,x=p-h,v=this.data.subarray(h*4,p*4);t.texSubImage2D(t.TEXTURE_2D,0,c,l,x,1,t.RGBA,t.FLOAT,v)}}t.bindTexture(t.TEXTURE_2D,null),this.dirty=!1,this.dirtyRangeStart=1/0,this.dirtyRangeEnd=-1}}},{key:"bind",value:function(t){var r=this.gl;r.activeTexture(r.TEXTURE0+t),r.bindTexture(r.TEXTURE_2D,this.texture)}},{key:"getTexture",value:function(){return this.texture}},{key:"getCapacity",value:function(){return this.capacity}},{key:"getTextureWidth",value:function(){return this.textureWidth}},{key:"getTextureHeight",value:function(){return this.textureHeight}},{key:"getTexelsPerItem",value:function(){return this.TEXELS_PER_ITEM}},{key:"getCount",value:function(){return this.indexMap.size}},{key:"getHighWaterMark",value:function(){return this.nextIndex}},{key:"isDirty",value:function(){return this.dirty}},{key:"clear",value:function(){this.indexMap.clear(),this.freeIndices=[],this.nextIndex=0,this.data.fill(0),this.dirty=!0,this.dirtyRangeStart=0,this.dirtyRangeEnd=this.capacity}},{key:"restore",value:function(){this.createTexture(),this.dirty=!1,this.dirtyRangeStart=1/0,this.dirtyRangeEnd=-1}},{key:"kill",value:function(){this.texture&&(this.gl.deleteTexture(this.texture),this.texture=null),this.indexMap.clear(),this.freeIndices=[]}}])})();co=(function(e){function a(t,r,n){var o;return re(this,a),o=_e(this,a,[t,r.texelsPerItem,n]),o.floatsPerItem=r.floatsPerItem,o}return Se(a,e),ne(a,[{key:"updateAllAttributes",value:function(r,n){var o=this.indexMap.get(r);o===void 0&&(o=this.allocate(r));for(var i=o*this.TEXELS_PER_ITEM*4,s=Math.min(n.length,this.floatsPerItem),l=0;l<s;l++)this.data[i+l]=n[l];this.markDirty(o)}},{key:"updateAllAttributesAtRow",value:function(r,n){r>=this.capacity&&this.resize(r+1);for(var o=r*this.TEXELS_PER_ITEM*4,i=Math.min(n.length,this.floatsPerItem),s=0;s<i;s++)this.data[o+s]=n[s];this.markDirty(r)}}])})(fo);ro=["r","g","b","a"];xg=A(A(A(A(A(A(A(A({},WebGL2RenderingContext.BOOL,1),WebGL2RenderingContext.BYTE,1),WebGL2RenderingContext.UNSIGNED_BYTE,1),WebGL2RenderingContext.SHORT,2),WebGL2RenderingContext.UNSIGNED_SHORT,2),WebGL2RenderingContext.INT,4),WebGL2RenderingContext.UNSIGNED_INT,4),WebGL2RenderingContext.FLOAT,4);ya=(function(){function e(a,t,r){re(this,e),A(this,"floats",new Float32Array),A(this,"ints",new Uint32Array),A(this,"constantArray",new Float32Array),A(this,"capacity",0),A(this,"verticesCount",0),A(this,"bufferGeneration",0),A(this,"uploadedGeneration",new Map),A(this,"constantBufferGeneration",0),A(this,"uploadedConstantGeneration",new Map),A(this,"renderOffset",0),A(this,"renderCount",-1),A(this,"debugStats",{drawCalls:0,verticesDrawn:0,bufferUploadBytes:0}),A(this,"shadersLogged",!1),A(this,"pickProgram",null);var n=this.getDefinition();if(this.VERTICES=n.VERTICES,this.VERTEX_SHADER_SOURCE=n.VERTEX_SHADER_SOURCE,this.FRAGMENT_SHADER_SOURCE=n.FRAGMENT_SHADER_SOURCE,this.UNIFORMS=n.UNIFORMS,this.ATTRIBUTES=n.ATTRIBUTES,this.METHOD=n.METHOD,this.CONSTANT_ATTRIBUTES="CONSTANT_ATTRIBUTES"in n?n.CONSTANT_ATTRIBUTES:[],this.CONSTANT_DATA="CONSTANT_DATA"in n?n.CONSTANT_DATA:[],this.isInstanced="CONSTANT_ATTRIBUTES"in n,this.ATTRIBUTES_ITEMS_COUNT=is(this.ATTRIBUTES),this.STRIDE=this.VERTICES*this.ATTRIBUTES_ITEMS_COUNT,this.renderer=r,this.normalProgram=this.getProgramInfo("normal",a,n.VERTEX_SHADER_SOURCE,n.FRAGMENT_SHADER_SOURCE,null),this.pickProgram=this.getProgramInfo("pick",a,no(n.VERTEX_SHADER_SOURCE),no(n.FRAGMENT_SHADER_SOURCE),null),this.isInstanced){var o=is(this.CONSTANT_ATTRIBUTES);if(this.CONSTANT_DATA.length!==this.VERTICES)throw new Error("Program: error while getting constant data (expected ".concat(this.VERTICES," items, received ").concat(this.CONSTANT_DATA.length," instead)"));this.constantArray=new Float32Array(this.CONSTANT_DATA.length*o);for(var i=0;i<this.CONSTANT_DATA.length;i++){var s=this.CONSTANT_DATA[i];if(s.length!==o)throw new Error("Program: error while getting constant data (one vector has ".concat(s.length," items instead of ").concat(o,")"));for(var l=0;l<s.length;l++)this.constantArray[i*o+l]=s[l]}this.STRIDE=this.ATTRIBUTES_ITEMS_COUNT}}return ne(e,[{key:"kill",value:function(){ju(this.normalProgram),this.pickProgram&&ju(this.pickProgram)}},{key:"resetDebugStats",value:function(){this.debugStats.drawCalls=0,this.debugStats.verticesDrawn=0,this.debugStats.bufferUploadBytes=0}},{key:"getProgramInfo",value:function(t,r,n,o,i){var s=r.createBuffer();if(s===null)throw new Error("Program: error while creating the WebGL buffer.");var l=ls(r,n),u=us(r,o),d=ds(r,[l,u]),h={};this.UNIFORMS.forEach(function(x){var v=r.getUniformLocation(d,x);v&&(h[x]=v)});var p={};this.ATTRIBUTES.forEach(function(x){p[x.name]=r.getAttribLocation(d,x.name)});var c;if(this.isInstanced&&(this.CONSTANT_ATTRIBUTES.forEach(function(x){p[x.name]=r.getAttribLocation(d,x.name)}),c=r.createBuffer(),c===null))throw new Error("Program: error while creating the WebGL constant buffer.");return{name:t,program:d,gl:r,frameBuffer:i,buffer:s,constantBuffer:c||{},uniformLocations:h,attributeLocations:p,isPicking:t==="pick",vertexShader:l,fragmentShader:u}}},{key:"bindProgram",value:function(t){var r=this,n=0,o=t.gl,i=t.buffer;if(this.isInstanced){if(o.bindBuffer(o.ARRAY_BUFFER,t.constantBuffer),n=0,this.CONSTANT_ATTRIBUTES.forEach(function(d){return n+=r.bindAttribute(d,t,n,!1)}),this.uploadedConstantGeneration.get(t.constantBuffer)!==this.constantBufferGeneration){var l;o.bufferData(o.ARRAY_BUFFER,this.constantArray,o.STATIC_DRAW),this.uploadedConstantGeneration.set(t.constantBuffer,this.constantBufferGeneration),(l=this.renderer)!==null&&l!==void 0&&l.getSetting("DEBUG_logRenderStats")&&(this.debugStats.bufferUploadBytes+=this.constantArray.byteLength)}if(o.bindBuffer(o.ARRAY_BUFFER,t.buffer),n=this.renderOffset*this.ATTRIBUTES_ITEMS_COUNT*Float32Array.BYTES_PER_ELEMENT,this.ATTRIBUTES.forEach(function(d){return n+=r.bindAttribute(d,t,n,!0)}),this.uploadedGeneration.get(i)!==this.bufferGeneration){var u;o.bufferData(o.ARRAY_BUFFER,this.floats,o.DYNAMIC_DRAW),this.uploadedGeneration.set(i,this.bufferGeneration),(u=this.renderer)!==null&&u!==void 0&&u.getSetting("DEBUG_logRenderStats")&&(this.debugStats.bufferUploadBytes+=this.floats.byteLength)}}else if(o.bindBuffer(o.ARRAY_BUFFER,i),n=0,this.ATTRIBUTES.forEach(function(d){return n+=r.bindAttribute(d,t,n)}),this.uploadedGeneration.get(i)!==this.bufferGeneration){var s;o.bufferData(o.ARRAY_BUFFER,this.floats,o.DYNAMIC_DRAW),this.uploadedGeneration.set(i,this.bufferGeneration),(s=this.renderer)!==null&&s!==void 0&&s.getSetting("DEBUG_logRenderStats")&&(this.debugStats.bufferUploadBytes+=this.floats.byteLength)}o.bindBuffer(o.ARRAY_BUFFER,null)}},{key:"unbindProgram",value:function(t){var r=this;this.isInstanced?(this.CONSTANT_ATTRIBUTES.forEach(function(n){return r.unbindAttribute(n,t,!1)}),this.ATTRIBUTES.forEach(function(n){return r.unbindAttribute(n,t,!0)})):this.ATTRIBUTES.forEach(function(n){return r.unbindAttribute(n,t)})}},{key:"bindAttribute",value:function(t,r,n,o){var i=xg[t.type];if(typeof i!="number")throw new Error('Program.bind: yet unsupported attribute type "'.concat(t.type,'"'));var s=r.attributeLocations[t.name],l=r.gl;if(s!==-1){l.enableVertexAttribArray(s);var u=this.isInstanced?(o?this.ATTRIBUTES_ITEMS_COUNT:is(this.CONSTANT_ATTRIBUTES))*Float32Array.BYTES_PER_ELEMENT:this.ATTRIBUTES_ITEMS_COUNT*Float32Array.BYTES_PER_ELEMENT;l.vertexAttribPointer(s,t.size,t.type,t.normalized||!1,u,n),this.isInstanced&&o&&l.vertexAttribDivisor(s,1)}return t.size*i}},{key:"unbindAttribute",value:function(t,r,n){var o=r.attributeLocations[t.name],i=r.gl;o!==-1&&(i.disableVertexAttribArray(o),this.isInstanced&&n&&i.vertexAttribDivisor(o,0))}},{key:"reallocate",value:function(t){t!==this.capacity&&(this.capacity=t,this.verticesCount=this.VERTICES*t,this.floats=new Float32Array(this.isInstanced?this.capacity*this.ATTRIBUTES_ITEMS_COUNT:this.verticesCount*this.ATTRIBUTES_ITEMS_COUNT),this.ints=new Uint32Array(this.floats.buffer),this.invalidateBuffers())}},{key:"invalidateBuffers",value:function(){this.bufferGeneration++,this.constantBufferGeneration++}},{key:"hasNothingToRender",value:function(){return this.verticesCount===0}},{key:"setTypedUniform",value:function(t,r){var n;ps(r.gl,(n=r.uniformLocations[t.name])!==null&&n!==void 0?n:null,t)}},{key:"renderProgram",value:function(t,r){var n=r.gl,o=r.program,i=r.isPicking;i?n.disable(n.BLEND):n.enable(n.BLEND),n.useProgram(o),this.setUniforms(t,r),this.drawWebGL(this.METHOD,r)}},{key:"render",value:function(t,r,n){var o;if(!this.shadersLogged&&(o=this.renderer)!==null&&o!==void 0&&o.getSetting("DEBUG_logShaders")&&(this.shadersLogged=!0,console.log("[sigma] DEBUG_logShaders: ".concat(this.constructor.name),{normal:{vertexShaderSource:this.VERTEX_SHADER_SOURCE,fragmentShaderSource:this.FRAGMENT_SHADER_SOURCE},pick:{vertexShaderSource:no(this.VERTEX_SHADER_SOURCE),fragmentShaderSource:no(this.FRAGMENT_SHADER_SOURCE)}})),!this.hasNothingToRender()){this.renderOffset=r??0,this.renderCount=n??-1;var i=this.normalProgram.gl;if(i.bindFramebuffer(i.FRAMEBUFFER,null),i.viewport(0,0,t.width*t.pixelRatio,t.height*t.pixelRatio),this.bindProgram(this.normalProgram),this.renderProgram(t,this.normalProgram),this.unbindProgram(this.normalProgram),this.pickProgram&&t.pickingFrameBuffer){var s=Math.ceil(t.width*t.pixelRatio/t.downSizingRatio),l=Math.ceil(t.height*t.pixelRatio/t.downSizingRatio);i.bindFramebuffer(i.FRAMEBUFFER,t.pickingFrameBuffer),i.viewport(0,0,s,l),this.bindProgram(this.pickProgram),this.renderProgram(t,this.pickProgram),this.unbindProgram(this.pickProgram),i.bindFramebuffer(i.FRAMEBUFFER,null),i.viewport(0,0,t.width*t.pixelRatio,t.height*t.pixelRatio)}}}},{key:"drawWebGL",value:function(t,r){var n,o=r.gl,i=this.renderCount>=0?this.renderCount:this.capacity;(n=this.renderer)!==null&&n!==void 0&&n.getSetting("DEBUG_logRenderStats")&&(this.debugStats.drawCalls++,this.debugStats.verticesDrawn+=i*this.VERTICES),this.isInstanced?o.drawArraysInstanced(t,0,this.VERTICES,i):o.drawArrays(t,this.renderOffset*this.VERTICES,i*this.VERTICES)}}])})(),Jt=2,$r=7,fd={below:0,above:1,left:2,right:3};yg=`#version 300 es
precision highp float;

uniform sampler2D u_atlasTexture;

in vec2 v_texCoord;

layout(location = 0) out vec4 fragColor;
#ifdef PICKING_MODE
layout(location = 1) out vec4 pickColor;
#endif

void main() {
  // Canvas textures are premultiplied; output directly for (ONE, 1-SRC_ALPHA) blending
  vec4 color = texture(u_atlasTexture, v_texCoord);
  if (color.a < 0.01) discard;
  fragColor = color;
#ifdef PICKING_MODE
  pickColor = vec4(0.0); // Attachments are not pickable
#endif
}
`;Zt=5;hd=(function(e){function a(){var t;re(this,a);for(var r=arguments.length,n=new Array(r),o=0;o<r;o++)n[o]=arguments[o];return t=_e(this,a,[].concat(n)),A(t,"totalCharacterCount",0),A(t,"bufferCapacity",0),t}return Se(a,e),ne(a,[{key:"processLabel",value:function(r,n,o){if(o.hidden||!o.text)return 0;for(var i=o.text,s=i.length,l=0;l<s;l++){var u=i[l];this.processCharacter(n+l,o,u,l)}return s}},{key:"hasNothingToRender",value:function(){return this.totalCharacterCount===0}},{key:"drawWebGL",value:function(r,n){var o=n.gl;this.totalCharacterCount!==0&&(this.isInstanced?o.drawArraysInstanced(r,0,this.VERTICES,this.totalCharacterCount):o.drawArrays(r,0,this.totalCharacterCount*this.VERTICES))}},{key:"reallocate",value:function(r){this.totalCharacterCount=r,r>this.bufferCapacity&&(this.bufferCapacity=Math.max(r,Math.ceil(this.bufferCapacity*1.5)||1e3),ke(a,"reallocate",this,3)([this.bufferCapacity]))}}])})(ya);Pg=`#version 300 es
precision highp float;

in vec4 v_id;
in vec4 v_color;

out vec4 fragColor;

void main() {
  #ifdef PICKING_MODE
    fragColor = v_id;
  #else
    if (v_color.a <= 0.0) discard;
    // v_color is non-premultiplied RGBA (0-1); convert to premultiplied for blending
    fragColor = vec4(v_color.rgb * v_color.a, v_color.a);
  #endif
}
`;At={fontSize:64,buffer:8,radius:24,cutoff:.25,maxTextureSize:2048,debounceTimeout:100},Gr=2,Or=1e20;xa=(function(e){function a(){var t,r=arguments.length>0&&arguments[0]!==void 0?arguments[0]:{};return re(this,a),t=_e(this,a),A(t,"fonts",new Map),A(t,"textures",[]),A(t,"cursor",{x:0,y:0,rowHeight:0,atlasIndex:0}),A(t,"pendingGlyphs",[]),A(t,"debounceTimer",null),t.options=O(O({},At),r),t.canvas=document.createElement("canvas"),t.canvas.width=t.options.maxTextureSize,t.canvas.height=t.options.maxTextureSize,t.ctx=t.canvas.getContext("2d",{willReadFrequently:!0}),t.measureCanvas=document.createElement("canvas"),t.measureCtx=t.measureCanvas.getContext("2d"),t.textures.push(t.ctx.getImageData(0,0,1,1)),t}return Se(a,e),ne(a,[{key:"getFontKey",value:function(r){return"".concat(r.family,"-").concat(r.weight,"-").concat(r.style)}},{key:"registerFont",value:function(r){var n=this.getFontKey(r);if(this.fonts.has(n))return n;var o=Ng(this.options.fontSize,r.family,r.weight,r.style,this.options.buffer);return this.fonts.set(n,{descriptor:r,generator:o,glyphs:new Map}),n}},{key:"ensureGlyphs",value:function(r,n){var o=this.fonts.get(n);if(!o)throw new Error('Font "'.concat(n,'" is not registered. Call registerFont() first.'));var i=!1,s=B(r),l;try{for(s.s();!(l=s.n()).done;){var u=l.value,d=u.codePointAt(0);d!==void 0&&(o.glyphs.has(d)||(this.pendingGlyphs.push({fontKey:n,charCode:d}),i=!0))}}catch(h){s.e(h)}finally{s.f()}i&&this.scheduleTextureGeneration()}},{key:"measureText",value:function(r,n){var o=this.fonts.get(n);if(!o)throw new Error('Font "'.concat(n,'" is not registered.'));var i=o.descriptor,s=i.family,l=i.weight,u=i.style;return this.measureCtx.font="".concat(u," ").concat(l," ").concat(this.options.fontSize,"px ").concat(s),this.measureCtx.measureText(r).width}},{key:"getGlyph",value:function(r,n){var o=this.fonts.get(n);if(o)return o.glyphs.get(r)}},{key:"getTextures",value:function(){return this.textures}},{key:"getFontCount",value:function(){return this.fonts.size}},{key:"getGlyphCount",value:function(){var r=0,n=B(this.fonts.values()),o;try{for(n.s();!(o=n.n()).done;){var i=o.value;r+=i.glyphs.size}}catch(s){n.e(s)}finally{n.f()}return r}},{key:"hasPendingGlyphs",value:function(){return this.pendingGlyphs.length>0}},{key:"flush",value:function(){this.debounceTimer&&(clearTimeout(this.debounceTimer),this.debounceTimer=null),this.generateTextures()}},{key:"destroy",value:function(){this.debounceTimer&&clearTimeout(this.debounceTimer),this.fonts.clear(),this.textures=[],this.pendingGlyphs=[],this.removeAllListeners()}},{key:"scheduleTextureGeneration",value:function(){var r=this;this.debounceTimer===null&&(this.options.debounceTimeout===null?this.generateTextures():this.debounceTimer=setTimeout(function(){r.debounceTimer=null,r.generateTextures()},this.options.debounceTimeout))}},{key:"generateTextures",value:function(){if(this.pendingGlyphs.length!==0){var r=this.options,n=r.maxTextureSize,o=r.buffer,i=r.radius,s=r.cutoff,l=B(this.pendingGlyphs),u;try{for(l.s();!(u=l.n()).done;){var d=u.value,h=d.fontKey,p=d.charCode,c=this.fonts.get(h);if(!(!c||c.glyphs.has(p))){var x=String.fromCodePoint(p),v=Ig(c.generator,x,o,i,s),m=v.width,g=v.height;this.cursor.x+m+Gr>n&&(this.cursor.x=0,this.cursor.y+=this.cursor.rowHeight+Gr,this.cursor.rowHeight=0),this.cursor.y+g+Gr>n&&(this.finalizeCurrentTexture(),this.cursor={x:0,y:0,rowHeight:0,atlasIndex:this.cursor.atlasIndex+1},this.ctx.clearRect(0,0,n,n));for(var b=v.data,y=new Uint8ClampedArray(m*g*4),_=0;_<b.length;_++){var T=_*4;y[T]=255,y[T+1]=255,y[T+2]=255,y[T+3]=b[_]}var S=new ImageData(y,m,g);this.ctx.putImageData(S,this.cursor.x,this.cursor.y);var E={charCode:p,width:v.glyphWidth,height:v.glyphHeight,bearingX:-v.glyphLeft-o,bearingY:v.glyphTop+o,advance:v.glyphAdvance,atlasX:this.cursor.x,atlasY:this.cursor.y,atlasWidth:m,atlasHeight:g,atlasIndex:this.cursor.atlasIndex};c.glyphs.set(p,E),this.cursor.x+=m+Gr,this.cursor.rowHeight=Math.max(this.cursor.rowHeight,g)}}}catch(w){l.e(w)}finally{l.f()}this.finalizeCurrentTexture(),this.pendingGlyphs=[],this.emit(a.ATLAS_UPDATED_EVENT,{textures:this.textures,glyphCount:this.getGlyphCount()})}}},{key:"finalizeCurrentTexture",value:function(){var r=this.options.maxTextureSize,n=this.cursor.y>0||this.cursor.rowHeight>0,o=Math.min(r,Math.max(this.cursor.x,n?r:1)),i=Math.min(r,this.cursor.y+this.cursor.rowHeight+Gr),s=this.ctx.getImageData(0,0,o,i);this.cursor.atlasIndex>=this.textures.length?this.textures.push(s):this.textures[this.cursor.atlasIndex]=s}}])})(ad.EventEmitter);A(xa,"ATLAS_UPDATED_EVENT","atlasUpdated");Mg=At.fontSize;Wg=`#version 300 es
precision highp float;

in float v_edgeDist;

// R32F target: only the .r channel is stored.
out vec4 fragColor;

void main() {
  fragColor = vec4(v_edgeDist, 0.0, 0.0, 0.0);
}
`;pd=(function(){function e(a,t){re(this,e),A(this,"uniformLocations",{});var r=t.shapes,n=t.layers,o=t.shapeGlobalIds;if(r.length===0)throw new Error("NodeLabelFramePass: at least one shape must be provided");this.gl=a,this.shapeUniforms=Hr(r),this.hasAttributeData=Object.keys(ar(r,n).offsets).length>0,this.vertexShader=ls(a,Hg(r,n,o)),this.fragmentShader=us(a,Wg),this.program=ds(a,[this.vertexShader,this.fragmentShader]);var i=["u_cameraAngle","u_nodeDataTexture","u_nodeDataTextureWidth","u_frameTextureWidth","u_frameTextureHeight","u_layerAttributeTexture","u_layerAttributeTextureWidth","u_layerAttributeTexelsPerNode"].concat(K(this.shapeUniforms.map(function(g){return g.name}))),s=B(i),l;try{for(s.s();!(l=s.n()).done;){var u=l.value;this.uniformLocations[u]=a.getUniformLocation(this.program,u)}}catch(g){s.e(g)}finally{s.f()}var d=e.FLOATS_PER_POINT*4;this.vao=a.createVertexArray(),this.buffer=a.createBuffer(),a.bindVertexArray(this.vao),a.bindBuffer(a.ARRAY_BUFFER,this.buffer);var h=B([["a_nodeIndex",0],["a_positionMode",4],["a_labelAngle",8]]),p;try{for(h.s();!(p=h.n()).done;){var c=le(p.value,2),x=c[0],v=c[1],m=a.getAttribLocation(this.program,x);m>=0&&(a.enableVertexAttribArray(m),a.vertexAttribPointer(m,1,a.FLOAT,!1,d,v))}}catch(g){h.e(g)}finally{h.f()}a.bindVertexArray(null)}return ne(e,[{key:"run",value:function(t,r,n,o,i){if(r!==0){var s=this.gl;s.useProgram(this.program),s.bindVertexArray(this.vao),s.bindBuffer(s.ARRAY_BUFFER,this.buffer),s.bufferData(s.ARRAY_BUFFER,t.subarray(0,r*e.FLOATS_PER_POINT),s.DYNAMIC_DRAW);var l=this.uniformLocations;s.uniform1f(l.u_cameraAngle,o.cameraAngle),s.uniform1i(l.u_nodeDataTexture,o.nodeDataTextureUnit),s.uniform1i(l.u_nodeDataTextureWidth,o.nodeDataTextureWidth),s.uniform1f(l.u_frameTextureWidth,n.getTextureWidth()),s.uniform1f(l.u_frameTextureHeight,n.getTextureHeight()),this.hasAttributeData&&i&&(i.bind(Zt),l.u_layerAttributeTexture&&s.uniform1i(l.u_layerAttributeTexture,Zt),l.u_layerAttributeTextureWidth&&s.uniform1i(l.u_layerAttributeTextureWidth,i.getTextureWidth()),l.u_layerAttributeTexelsPerNode&&s.uniform1i(l.u_layerAttributeTexelsPerNode,i.getTexelsPerItem()));var u=B(this.shapeUniforms),d;try{for(u.s();!(d=u.n()).done;){var h=d.value;ps(s,this.uniformLocations[h.name],h)}}catch(p){u.e(p)}finally{u.f()}n.bindAsRenderTarget(),s.disable(s.BLEND),s.disable(s.DEPTH_TEST),s.drawArrays(s.POINTS,0,r),s.bindFramebuffer(s.FRAMEBUFFER,null),s.bindVertexArray(null)}}},{key:"kill",value:function(){var t=this.gl;t.deleteProgram(this.program),t.deleteShader(this.vertexShader),t.deleteShader(this.fragmentShader),t.deleteBuffer(this.buffer),t.deleteVertexArray(this.vao)}}])})();A(pd,"FLOATS_PER_POINT",3);Qt=6;bd=WebGL2RenderingContext,Ur=bd.FLOAT,Qu=bd.UNSIGNED_BYTE;Qg=[{queryName:"queryPathPosition",pathFunc:"position",returnType:"vec2",params:"float t, vec2 source, vec2 target",args:"t, source, target"},{queryName:"queryPathTangent",pathFunc:"tangent",returnType:"vec2",params:"float t, vec2 source, vec2 target",args:"t, source, target"},{queryName:"queryPathNormal",pathFunc:"normal",returnType:"vec2",params:"float t, vec2 source, vec2 target",args:"t, source, target"},{queryName:"queryPathLength",pathFunc:"length",returnType:"float",params:"vec2 source, vec2 target",args:"source, target"},{queryName:"queryPathClosestT",pathFunc:"closest_t",returnType:"float",params:"vec2 p, vec2 source, vec2 target",args:"p, source, target"}];io=0,Ju=1,so=2;lv=`#version 300 es
precision highp float;

in vec4 v_clamp;

// RGBA32F target: stores (tStart, tEnd, straightenFactor, pathLength).
out vec4 fragColor;

void main() {
  fragColor = v_clamp;
}
`,uv=(function(){function e(a,t){re(this,e),A(this,"uniformLocations",{});var r=t.paths,n=t.extremities,o=t.layers,i=t.nodeShapes,s=t.nodeLayers;this.gl=a,this.hasAttributeData=dt([].concat(K(r),K(o))).floatsPerItem>0,this.hasNodeAttributeData=Object.keys(ar(i,s).offsets).length>0,this.vertexShader=ls(a,av(r,n,o,i,s)),this.fragmentShader=us(a,lv),this.program=ds(a,[this.vertexShader,this.fragmentShader]);var l=new Set;this.customUniforms=[];for(var u=0,d=[].concat(K(r),K(n));u<d.length;u++){var h=d[u],p=B(h.uniforms),c;try{for(p.s();!(c=p.n()).done;){var x=c.value;l.has(x.name)||(l.add(x.name),this.customUniforms.push(x))}}catch(y){p.e(y)}finally{p.f()}}var v=["u_sizeRatio","u_correctionRatio","u_cameraAngle","u_minEdgeThickness","u_nodeDataTexture","u_nodeDataTextureWidth","u_edgeDataTexture","u_edgeDataTextureWidth","u_edgeAttributeTexture","u_edgeAttributeTextureWidth","u_edgeAttributeTexelsPerEdge","u_layerAttributeTexture","u_layerAttributeTextureWidth","u_layerAttributeTexelsPerNode","u_frameTextureWidth","u_frameTextureHeight"].concat(K(this.customUniforms.map(function(y){return y.name}))),m=B(v),g;try{for(m.s();!(g=m.n()).done;){var b=g.value;this.uniformLocations[b]=a.getUniformLocation(this.program,b)}}catch(y){m.e(y)}finally{m.f()}this.vao=a.createVertexArray()}return ne(e,[{key:"run",value:function(t,r,n,o,i){if(n!==0){var s=this.gl,l=this.uniformLocations;s.useProgram(this.program),s.bindVertexArray(this.vao),l.u_sizeRatio&&s.uniform1f(l.u_sizeRatio,t.sizeRatio),l.u_correctionRatio&&s.uniform1f(l.u_correctionRatio,t.correctionRatio),l.u_cameraAngle&&s.uniform1f(l.u_cameraAngle,t.cameraAngle),l.u_minEdgeThickness&&s.uniform1f(l.u_minEdgeThickness,t.minEdgeThickness),l.u_nodeDataTexture&&s.uniform1i(l.u_nodeDataTexture,t.nodeDataTextureUnit),l.u_nodeDataTextureWidth&&s.uniform1i(l.u_nodeDataTextureWidth,t.nodeDataTextureWidth),l.u_edgeDataTexture&&s.uniform1i(l.u_edgeDataTexture,t.edgeDataTextureUnit),l.u_edgeDataTextureWidth&&s.uniform1i(l.u_edgeDataTextureWidth,t.edgeDataTextureWidth),l.u_frameTextureWidth&&s.uniform1f(l.u_frameTextureWidth,r.getTextureWidth()),l.u_frameTextureHeight&&s.uniform1f(l.u_frameTextureHeight,r.getTextureHeight()),this.hasAttributeData&&o&&(o.bind(Qt),l.u_edgeAttributeTexture&&s.uniform1i(l.u_edgeAttributeTexture,Qt),l.u_edgeAttributeTextureWidth&&s.uniform1i(l.u_edgeAttributeTextureWidth,o.getTextureWidth()),l.u_edgeAttributeTexelsPerEdge&&s.uniform1i(l.u_edgeAttributeTexelsPerEdge,o.getTexelsPerItem())),this.hasNodeAttributeData&&i&&(i.bind(Zt),l.u_layerAttributeTexture&&s.uniform1i(l.u_layerAttributeTexture,Zt),l.u_layerAttributeTextureWidth&&s.uniform1i(l.u_layerAttributeTextureWidth,i.getTextureWidth()),l.u_layerAttributeTexelsPerNode&&s.uniform1i(l.u_layerAttributeTexelsPerNode,i.getTexelsPerItem()));var u=B(this.customUniforms),d;try{for(u.s();!(d=u.n()).done;){var h=d.value;ps(s,this.uniformLocations[h.name],h)}}catch(p){u.e(p)}finally{u.f()}r.bindAsRenderTarget(),s.disable(s.BLEND),s.disable(s.DEPTH_TEST),s.drawArrays(s.POINTS,0,n),s.bindFramebuffer(s.FRAMEBUFFER,null),s.bindVertexArray(null)}}},{key:"kill",value:function(){var t=this.gl;t.deleteProgram(this.program),t.deleteShader(this.vertexShader),t.deleteShader(this.fragmentShader),t.deleteVertexArray(this.vao)}}])})();dv=`
vec3 computeEdgeLabelBodyBounds(
  float tStart, float tEnd, float pathLength,
  float webGLThickness, float headLengthRatio, float tailLengthRatio
) {
  float visibleLength = pathLength * (tEnd - tStart);

  float headLength = headLengthRatio * webGLThickness;
  float tailLength = tailLengthRatio * webGLThickness;
  float totalNeededLength = headLength + tailLength;
  if (totalNeededLength > visibleLength && totalNeededLength > 0.0001) {
    float extremityScale = visibleLength / totalNeededLength;
    headLength *= extremityScale;
    tailLength *= extremityScale;
  }

  float bodyStartDist = tStart * pathLength + tailLength;
  float bodyEndDist = tEnd * pathLength - headLength;
  return vec3(bodyStartDist, bodyEndDist, max(bodyEndDist - bodyStartDist, 0.0));
}
`;cv=`
float computeEdgeLabelScreenDir(int pathId, float t, vec2 source, vec2 target, mat3 matrix) {
  vec2 tangent = queryPathTangent(pathId, t, source, target);
  return (matrix * vec3(tangent, 0.0)).x < 0.0 ? -1.0 : 1.0;
}
`,hv=`
float computeEdgeLabelPerpOffset(
  float positionMode,
  float halfThickness, float marginWebGL, float halfTextHeight,
  float readingSign, float screenDir
) {
  float magnitude = halfThickness + marginWebGL + halfTextHeight;
  if (positionMode == 1.0) return magnitude * readingSign;
  if (positionMode == 2.0) return -magnitude * readingSign;
  if (positionMode == 3.0) return magnitude * screenDir;
  return 0.0;
}
`;pv=At.fontSize,mv=new Map,_d=24,td=(_d+1)*2;vv=`#version 300 es
precision highp float;

in vec4 v_color;
in vec4 v_id;
in float v_alphaModifier;

out vec4 fragColor;

void main() {
#ifdef PICKING_MODE
  if (v_alphaModifier <= 0.0) discard;
  fragColor = v_id;
#else
  float alpha = v_color.a * v_alphaModifier;
  if (alpha <= 0.0) discard;
  fragColor = vec4(v_color.rgb * alpha, alpha);
#endif
}
`;bv=At.fontSize,yv=17/64;wv=new Map});function kv(e){return se(e)==="object"&&"uniforms"in e&&Array.isArray(e.uniforms)}function Dv(e){return se(e)==="object"&&"uniforms"in e&&"attributes"in e&&"glsl"in e}function Lv(e){return se(e)==="object"&&"uniforms"in e&&"attributes"in e&&"segments"in e}function Pv(e){return se(e)==="object"&&"uniforms"in e&&"attributes"in e&&"length"in e}function Fv(e){return se(e)==="object"&&"uniforms"in e&&"attributes"in e&&"glsl"in e}function Nv(e){return se(e)==="object"&&"glsl"in e&&"name"in e&&!("uniforms"in e)}function Iv(e){return se(e)==="object"&&"glsl"in e&&"name"in e&&!("uniforms"in e)}function Mv(e){return se(e)==="object"&&"glsl"in e&&"name"in e&&!("uniforms"in e)}function zv(e){if(kv(e))return e;if(Nv(e))return{name:e.name,glsl:e.glsl,inradiusFactor:e.inradiusFactor,uniforms:[]};throw new Error("Invalid node shape specification: ".concat(JSON.stringify(e)))}function Gv(e){if(Dv(e))return e;if(Su(e))return{name:e.name,glsl:e.glsl,uniforms:[],attributes:[]};throw new Error("Invalid node layer specification: ".concat(JSON.stringify(e)))}function Bv(e){if(Lv(e))return e;if(Iv(e))return{name:e.name,glsl:e.glsl,segments:e.segments,uniforms:[],attributes:[]};throw new Error("Invalid edge path specification: ".concat(JSON.stringify(e)))}function Ov(e){if(Fv(e))return e;if(Tu(e))return{name:e.name,glsl:e.glsl,uniforms:[],attributes:[]};throw new Error("Invalid edge layer specification: ".concat(JSON.stringify(e)))}function Uv(e){if(Pv(e))return e;if(Mv(e))return{name:e.name,glsl:e.glsl,length:e.length,widthFactor:e.widthFactor,margin:0,uniforms:[],attributes:[]};throw new Error("Invalid edge extremity specification: ".concat(JSON.stringify(e)))}function Ed(e){var a,t,r=(a=e?.shapes)!==null&&a!==void 0?a:Mr.shapes,n=(t=e?.layers)!==null&&t!==void 0?t:Mr.layers,o=r.map(zv),i=n.map(Gv);if(o.length===0)throw new Error("At least one node shape must be specified.");if(i.length===0)throw new Error("At least one node layer must be specified.");return{shapes:o,layers:i}}function Wv(e){var a,t,r,n=(a=e?.paths)!==null&&a!==void 0?a:Xa.paths,o=(t=e?.extremities)!==null&&t!==void 0?t:Xa.extremities,i=(r=e?.layers)!==null&&r!==void 0?r:Xa.layers,s=n.map(Bv),l=o.map(Uv).filter(function(d){return d!==null}),u=i.map(Ov);if(s.length===0)throw new Error("At least one edge path must be specified.");if(u.length===0)throw new Error("At least one edge layer must be specified.");return{paths:s,extremities:l,layers:u}}function wd(e,a){var t={},r=B(e),n;try{for(r.s();!(n=r.n()).done;){var o=n.value;o.variables&&Object.assign(t,o.variables)}}catch(i){r.e(i)}finally{r.f()}return Object.assign(t,a||{}),t}function Ad(e,a,t,r,n){var o=Ed(r),i=o.shapes,s=o.layers,l=wd(i,r?.variables),u=md(e,a,t,{shapes:i,layers:s,label:r?.label,backdrop:r?.backdrop,labelAttachments:r?.labelAttachments},n);return O(O({},u),{},{variables:l})}function Cd(e,a,t,r,n,o){var i=Wv(r),s=i.paths,l=i.extremities,u=i.layers,d=Ed(o),h=d.shapes,p=d.layers,c=wd(s,r?.variables),x=Td(e,a,t,{paths:s,extremities:l,layers:u,defaultHead:r?.defaultHead,defaultTail:r?.defaultTail,label:r?.label},n,h,p);return O(O({},x),{},{variables:c,paths:s})}var Rd=Q(()=>{ga();Ft();qn();go()});function kd(e,a,t){var r=arguments.length>3&&arguments[3]!==void 0?arguments[3]:Hv,n=a.canvas,o=n.width,i=n.height,s=t.x,l=t.y,u=t.rowHeight,d=t.maxRowWidth,h={},p=[],c=B(e),x;try{for(c.s();!(x=c.n()).done;){var v=x.value,m=v.width+r,g=v.height+r;if(m>o||g>i||s+m>o&&l+u+g>i){p.push(v);continue}s+m>o&&(d=Math.max(d,s),s=0,l+=u,u=g),v.draw(a,s,l),h[v.key]={x:s,y:l,width:v.width,height:v.height},s+=m,u=Math.max(u,g)}}catch(b){c.e(b)}finally{c.f()}return d=Math.max(d,s),{atlas:h,cursor:{x:s,y:l,rowHeight:u,maxRowWidth:d},remaining:p}}var Hv,Dd=Q(()=>{Ft();Hv=2});function Ze(e,a,t,r){var n=Object.defineProperty;try{n({},"",{})}catch{n=0}Ze=function(o,i,s,l){function u(d,h){Ze(o,d,function(p){return this._invoke(d,h,p)})}i?n?n(o,i,{value:s,enumerable:!l,configurable:!l,writable:!l}):o[i]=s:(u("next",0),u("throw",1),u("return",2))},Ze(e,a,t,r)}function Qe(){var e,a,t=typeof Symbol=="function"?Symbol:{},r=t.iterator||"@@iterator",n=t.toStringTag||"@@toStringTag";function o(c,x,v,m){var g=x&&x.prototype instanceof s?x:s,b=Object.create(g.prototype);return Ze(b,"_invoke",(function(y,_,T){var S,E,w,k=0,C=T||[],N=!1,R={p:0,n:0,v:e,a:I,f:I.bind(e,4),d:function(L,P){return S=L,E=0,w=e,R.n=P,i}};function I(L,P){for(E=L,w=P,a=0;!N&&k&&!z&&a<C.length;a++){var z,M=C[a],F=R.p,D=M[2];L>3?(z=D===P)&&(w=M[(E=M[4])?5:(E=3,3)],M[4]=M[5]=e):M[0]<=F&&((z=L<2&&F<M[1])?(E=0,R.v=P,R.n=M[1]):F<D&&(z=L<3||M[0]>P||P>D)&&(M[4]=L,M[5]=P,R.n=D,E=0))}if(z||L>1)return i;throw N=!0,P}return function(L,P,z){if(k>1)throw TypeError("Generator is already running");for(N&&P===1&&I(P,z),E=P,w=z;(a=E<2?e:w)||!N;){S||(E?E<3?(E>1&&(R.n=-1),I(E,w)):R.n=w:R.v=w);try{if(k=2,S){if(E||(L="next"),a=S[L]){if(!(a=a.call(S,w)))throw TypeError("iterator result is not an object");if(!a.done)return a;w=a.value,E<2&&(E=0)}else E===1&&(a=S.return)&&a.call(S),E<2&&(w=TypeError("The iterator does not provide a '"+L+"' method"),E=1);S=e}else if((a=(N=R.n<0)?w:y.call(_,R))!==i)break}catch(M){S=e,E=1,w=M}finally{k=1}}return{value:a,done:N}}})(c,v,m),!0),b}var i={};function s(){}function l(){}function u(){}a=Object.getPrototypeOf;var d=[][r]?a(a([][r]())):(Ze(a={},r,function(){return this}),a),h=u.prototype=s.prototype=Object.create(d);function p(c){return Object.setPrototypeOf?Object.setPrototypeOf(c,u):(c.__proto__=u,Ze(c,n,"GeneratorFunction")),c.prototype=Object.create(h),c}return l.prototype=u,Ze(h,"constructor",u),Ze(u,"constructor",l),l.displayName="GeneratorFunction",Ze(u,n,"GeneratorFunction"),Ze(h),Ze(h,n,"Generator"),Ze(h,r,function(){return this}),Ze(h,"toString",function(){return"[object Generator]"}),(Qe=function(){return{w:o,m:p}})()}function Ld(e,a,t,r,n,o,i){try{var s=e[o](i),l=s.value}catch(u){return void t(u)}s.done?a(l):Promise.resolve(l).then(r,n)}function nr(e){return function(){var a=this,t=arguments;return new Promise(function(r,n){var o=e.apply(a,t);function i(l){Ld(o,r,n,i,s,"next",l)}function s(l){Ld(o,r,n,i,s,"throw",l)}i(void 0)})}}function $v(e){return new Promise(function(a,t){var r=new FileReader;r.onload=function(){return a(r.result)},r.onerror=t,r.readAsDataURL(e)})}function Vv(e){if(!vo.has(e)){var a=fetch(e).then(function(t){return t.blob()}).then($v).catch(function(){return vo.delete(e),null});vo.set(e,a)}return vo.get(e)}function qv(e){return vs.apply(this,arguments)}function vs(){return vs=nr(Qe().m(function e(a){var t,r,n;return Qe().w(function(o){for(;;)switch(o.n){case 0:return t=document.createElement("div"),t.innerHTML=a,r=Array.from(t.querySelectorAll("img[src]")),n=r.filter(function(i){return!i.getAttribute("src").startsWith("data:")}),o.n=1,Promise.all(n.map((function(){var i=nr(Qe().m(function s(l){var u;return Qe().w(function(d){for(;;)switch(d.n){case 0:return d.n=1,Vv(l.getAttribute("src"));case 1:u=d.v,u&&l.setAttribute("src",u);case 2:return d.a(2)}},s)}));return function(s){return i.apply(this,arguments)}})()));case 1:return o.a(2,t.innerHTML)}},e)})),vs.apply(this,arguments)}function Fd(e){return xs.apply(this,arguments)}function xs(){return xs=nr(Qe().m(function e(a){var t,r,n,o,i,s,l,u,d,h,p,c,x,v=arguments;return Qe().w(function(m){for(;;)switch(m.n){case 0:if(t=v.length>1&&v[1]!==void 0?v[1]:1,r=a instanceof SVGElement?new XMLSerializer().serializeToString(a):a,n=new DOMParser,o=n.parseFromString(r,"image/svg+xml"),i=o.querySelector("svg"),i){m.n=1;break}return m.a(2,null);case 1:if(s=parseFloat(i.getAttribute("width")||""),l=parseFloat(i.getAttribute("height")||""),(!(s>0)||!(l>0))&&(u=i.getAttribute("viewBox"),u&&(d=u.trim().split(/[\s,]+/),s=parseFloat(d[2]),l=parseFloat(d[3]))),!(!(s>0)||!(l>0))){m.n=2;break}return console.warn("Sigma: SVG label attachment has no parseable dimensions \u2014 skipped."),m.a(2,null);case 2:return h=Math.ceil(s*t),p=Math.ceil(l*t),c=new Blob([r],{type:"image/svg+xml"}),x=URL.createObjectURL(c),m.a(2,new Promise(function(g){var b=new Image;b.onload=function(){var y=document.createElement("canvas");y.width=h,y.height=p,y.getContext("2d").drawImage(b,0,0,h,p),URL.revokeObjectURL(x);try{y.getContext("2d").getImageData(0,0,1,1)}catch(_){if(_ instanceof DOMException&&_.name==="SecurityError"){Pd||(Pd=!0,console.warn('Sigma: A label attachment was skipped because the rendered canvas is tainted. SVG with <foreignObject> (used by the "html" attachment type) is blocked in Chromium and Safari. Use type: "canvas" with Canvas 2D rendering instead.')),g(null);return}throw _}g(y)},b.onerror=function(){URL.revokeObjectURL(x),g(null)},b.src=x}))}},e)})),xs.apply(this,arguments)}function jv(e,a){var t=document.createElement("div");t.style.cssText="position:fixed;left:-99999px;top:0;visibility:hidden;width:max-content;height:max-content",t.innerHTML=(a?"<style>".concat(a,"</style>"):"")+e,document.body.appendChild(t);var r=t.getBoundingClientRect(),n=r.width,o=r.height;return document.body.removeChild(t),{width:Math.ceil(n),height:Math.ceil(o)}}function Xv(e,a,t,r){return bs.apply(this,arguments)}function bs(){return bs=nr(Qe().m(function e(a,t,r,n){var o,i,s,l,u,d,h,p,c=arguments;return Qe().w(function(x){for(;;)switch(x.n){case 0:return o=c.length>4&&c[4]!==void 0?c[4]:1,i=a instanceof HTMLElement?a.outerHTML:a,x.n=1,qv(i);case 1:return s=x.v,(r==null||n==null)&&(l=jv(s,t),r=r??l.width,n=n??l.height),u=Math.ceil(r*o),d=Math.ceil(n*o),h=t?"<style>".concat(t,"</style>"):"",p='<svg xmlns="http://www.w3.org/2000/svg" '+'width="'.concat(u,'" height="').concat(d,'" viewBox="0 0 ').concat(r," ").concat(n,'">')+'<foreignObject width="'.concat(r,'" height="').concat(n,'">')+'<body xmlns="http://www.w3.org/1999/xhtml" style="margin:0;padding:0">'.concat(h).concat(s,"</body>")+"</foreignObject></svg>",x.a(2,Fd(p,1))}},e)})),bs.apply(this,arguments)}function Kv(e){return ys.apply(this,arguments)}function ys(){return ys=nr(Qe().m(function e(a){var t,r=arguments,n;return Qe().w(function(o){for(;;)switch(o.n){case 0:t=r.length>1&&r[1]!==void 0?r[1]:1,n=a.type,o.n=n==="canvas"?1:n==="svg"?2:n==="html"?3:4;break;case 1:return o.a(2,a.canvas);case 2:return o.a(2,Fd(a.svg,t));case 3:return o.a(2,Xv(a.html,a.css,a.width,a.height,t));case 4:return o.a(2)}},e)})),ys.apply(this,arguments)}var vo,Pd,rr,Nd,_s,Id,Yv,Zv,Qv,Ss,Md,zd=Q(()=>{Ft();ga();go();Dd();vo=new Map,Pd=!1;rr=2048,Nd=(function(){function e(a,t,r){re(this,e),A(this,"cache",new Map),A(this,"pending",new Set),A(this,"atlas",{}),A(this,"glTexture",null),A(this,"dirty",!0),this.gl=a,this.renderers=t,this.scheduleRender=r,this.packCanvas=document.createElement("canvas"),this.packCanvas.width=rr,this.packCanvas.height=rr,this.packCtx=this.packCanvas.getContext("2d")}return ne(e,[{key:"renderAttachment",value:function(t,r,n){var o=this,i="".concat(t,":").concat(r);if(!(this.cache.has(i)||this.pending.has(i))){var s=this.renderers[r];if(s){var l=s(n);if(l){this.pending.add(i);var u=n.pixelRatio;Promise.resolve(l).then((function(){var d=nr(Qe().m(function h(p){var c;return Qe().w(function(x){for(;;)switch(x.n){case 0:if(o.pending.has(i)){x.n=1;break}return x.a(2);case 1:if(o.pending.delete(i),p){x.n=2;break}return x.a(2);case 2:return x.n=3,Kv(p,u);case 3:if(c=x.v,!(!c||c.width===0||c.height===0)){x.n=4;break}return x.a(2);case 4:o.cache.set(i,{image:c,width:c.width,height:c.height}),o.dirty=!0,o.scheduleRender();case 5:return x.a(2)}},h)}));return function(h){return d.apply(this,arguments)}})())}}}}},{key:"regenerateAtlas",value:function(){if(this.dirty){this.dirty=!1;var t=[];if(this.cache.forEach(function(u,d){t.push({key:d,width:u.width,height:u.height,draw:function(p,c,x){p.drawImage(u.image,c,x)}})}),t.length===0){this.atlas={},this.deleteGLTexture();return}var r={x:0,y:0,rowHeight:0,maxRowWidth:0};this.packCtx.clearRect(0,0,rr,rr);var n=kd(t,this.packCtx,r),o=n.atlas,i=n.remaining;this.atlas=o,i.length>0&&console.warn("Sigma: ".concat(i.length," label attachment(s) could not fit in the ").concat(rr,"x").concat(rr," atlas and will not be rendered.")),this.deleteGLTexture();var s=this.gl,l=s.createTexture();s.activeTexture(s.TEXTURE0+$r),s.bindTexture(s.TEXTURE_2D,l),s.pixelStorei(s.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!0),s.texImage2D(s.TEXTURE_2D,0,s.RGBA,s.RGBA,s.UNSIGNED_BYTE,this.packCanvas),s.pixelStorei(s.UNPACK_PREMULTIPLY_ALPHA_WEBGL,!1),s.texParameteri(s.TEXTURE_2D,s.TEXTURE_MIN_FILTER,s.LINEAR),s.texParameteri(s.TEXTURE_2D,s.TEXTURE_MAG_FILTER,s.LINEAR),s.texParameteri(s.TEXTURE_2D,s.TEXTURE_WRAP_S,s.CLAMP_TO_EDGE),s.texParameteri(s.TEXTURE_2D,s.TEXTURE_WRAP_T,s.CLAMP_TO_EDGE),this.glTexture=l}}},{key:"bindTexture",value:function(t){if(this.glTexture){var r=this.gl;r.activeTexture(r.TEXTURE0+t),r.bindTexture(r.TEXTURE_2D,this.glTexture)}}},{key:"getEntry",value:function(t,r){var n="".concat(t,":").concat(r);return this.atlas[n]||null}},{key:"invalidateNode",value:function(t){var r="".concat(t,":"),n=B(this.cache.keys()),o;try{for(n.s();!(o=n.n()).done;){var i=o.value;i.startsWith(r)&&(this.cache.delete(i),this.dirty=!0)}}catch(d){n.e(d)}finally{n.f()}var s=B(this.pending),l;try{for(s.s();!(l=s.n()).done;){var u=l.value;u.startsWith(r)&&this.pending.delete(u)}}catch(d){s.e(d)}finally{s.f()}}},{key:"restore",value:function(){this.glTexture=null,this.dirty=!0}},{key:"clear",value:function(){this.cache.clear(),this.pending.clear(),this.atlas={},this.dirty=!0,this.deleteGLTexture()}},{key:"kill",value:function(){this.clear(),this.packCanvas=null,this.packCtx=null,this.gl=null}},{key:"deleteGLTexture",value:function(){this.glTexture&&(this.gl.deleteTexture(this.glTexture),this.glTexture=null)}}])})(),_s=(function(){function e(a){re(this,e),A(this,"buckets",new Map),A(this,"keyDepth",new Map);var t=B(a),r;try{for(t.s();!(r=t.n()).done;){var n=r.value;this.buckets.set(n,new Set)}}catch(o){t.e(o)}finally{t.f()}}return ne(e,[{key:"has",value:function(t){return this.keyDepth.has(t)}},{key:"getBucket",value:function(t){return this.buckets.get(t)}},{key:"set",value:function(t,r){var n,o=this.keyDepth.get(t);if(o!==r){var i=this.buckets.get(r);if(!i)throw new Error('Sigma: "'.concat(r,'" is not a declared depth layer'));o!==void 0&&((n=this.buckets.get(o))===null||n===void 0||n.delete(t)),i.add(t),this.keyDepth.set(t,r)}}},{key:"remove",value:function(t){var r=this.keyDepth.get(t);r!==void 0&&(this.buckets.get(r).delete(t),this.keyDepth.delete(t))}},{key:"clearAll",value:function(){var t=B(this.buckets.values()),r;try{for(t.s();!(r=t.n()).done;){var n=r.value;n.clear()}}catch(o){t.e(o)}finally{t.f()}this.keyDepth.clear()}},{key:"getSorted",value:function(t,r){var n=this.buckets.get(t);return!n||n.size===0?[]:K(n).sort(function(o,i){return r(o)-r(i)})}}])})(),Id=(function(e){function a(t,r){return re(this,a),_e(this,a,[t,2,r])}return Se(a,e),ne(a,[{key:"updateNode",value:function(r,n,o,i,s,l,u,d){var h=this.indexMap.get(r);if(h===void 0)throw new Error('Node "'.concat(r,'" not allocated in NodeDataTexture'));var p=Kt(d),c=le(p,4),x=c[0],v=c[1],m=c[2],g=c[3],b=h*2*4;this.data[b]=n,this.data[b+1]=o,this.data[b+2]=i,this.data[b+3]=s,this.data[b+4]=l,this.data[b+5]=u,this.data[b+6]=x*65536+v*256+m,this.data[b+7]=g/255,this.markDirty(h)}}])})(fo),Yv=1024,Zv=1.5,Qv=4096,Ss=(function(){function e(a,t){var r;if(re(this,e),A(this,"texture",null),A(this,"framebuffer",null),!a.getExtension("EXT_color_buffer_float"))throw new Error("sigma: EXT_color_buffer_float is required for label/edge placement but is unavailable in this WebGL2 context.");this.gl=a,this.channels=t.channels,this.capacity=this.roundUpToPowerOfTwo((r=t.initialCapacity)!==null&&r!==void 0?r:Yv);var n=this.computeDimensions(this.capacity);this.textureWidth=n.width,this.textureHeight=n.height,this.create()}return ne(e,[{key:"roundUpToPowerOfTwo",value:function(t){return Math.pow(2,Math.ceil(Math.log2(Math.max(1,t))))}},{key:"computeDimensions",value:function(t){var r=Math.min(t,Qv),n=Math.ceil(t/r);return{width:r,height:n}}},{key:"create",value:function(){var t=this.gl,r=this.channels===1?t.R32F:t.RGBA32F,n=this.channels===1?t.RED:t.RGBA;if(this.texture=t.createTexture(),t.activeTexture(t.TEXTURE0),t.bindTexture(t.TEXTURE_2D,this.texture),t.texImage2D(t.TEXTURE_2D,0,r,this.textureWidth,this.textureHeight,0,n,t.FLOAT,null),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_MIN_FILTER,t.NEAREST),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_MAG_FILTER,t.NEAREST),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_WRAP_S,t.CLAMP_TO_EDGE),t.texParameteri(t.TEXTURE_2D,t.TEXTURE_WRAP_T,t.CLAMP_TO_EDGE),this.framebuffer=t.createFramebuffer(),t.bindFramebuffer(t.FRAMEBUFFER,this.framebuffer),t.framebufferTexture2D(t.FRAMEBUFFER,t.COLOR_ATTACHMENT0,t.TEXTURE_2D,this.texture,0),t.checkFramebufferStatus(t.FRAMEBUFFER)!==t.FRAMEBUFFER_COMPLETE)throw new Error("sigma: float framebuffer for frame-pass placement is incomplete.");t.bindFramebuffer(t.FRAMEBUFFER,null),t.bindTexture(t.TEXTURE_2D,null)}},{key:"ensureCapacity",value:function(t){if(!(t<=this.capacity)){var r=this.gl;this.capacity=this.roundUpToPowerOfTwo(Math.ceil(t*Zv));var n=this.computeDimensions(this.capacity);this.textureWidth=n.width,this.textureHeight=n.height,this.texture&&r.deleteTexture(this.texture),this.framebuffer&&r.deleteFramebuffer(this.framebuffer),this.create()}}},{key:"bindAsRenderTarget",value:function(){var t=this.gl;t.bindFramebuffer(t.FRAMEBUFFER,this.framebuffer),t.viewport(0,0,this.textureWidth,this.textureHeight)}},{key:"bind",value:function(t){var r=this.gl;r.activeTexture(r.TEXTURE0+t),r.bindTexture(r.TEXTURE_2D,this.texture)}},{key:"getTexture",value:function(){return this.texture}},{key:"getTextureWidth",value:function(){return this.textureWidth}},{key:"getTextureHeight",value:function(){return this.textureHeight}},{key:"restore",value:function(){this.gl.getExtension("EXT_color_buffer_float"),this.create()}},{key:"kill",value:function(){var t=this.gl;this.texture&&(t.deleteTexture(this.texture),this.texture=null),this.framebuffer&&(t.deleteFramebuffer(this.framebuffer),this.framebuffer=null)}}])})(),Md=(function(e){function a(t,r){return re(this,a),_e(this,a,[t,2,r])}return Se(a,e),ne(a,[{key:"updateEdge",value:function(r,n,o,i,s,l){var u=arguments.length>6&&arguments[6]!==void 0?arguments[6]:0,d=arguments.length>7&&arguments[7]!==void 0?arguments[7]:0,h=arguments.length>8&&arguments[8]!==void 0?arguments[8]:0,p=this.indexMap.get(r);if(p===void 0)throw new Error('Edge "'.concat(r,'" not allocated in EdgeDataTexture'));var c=p*this.TEXELS_PER_ITEM*4;this.data[c+0]=n,this.data[c+1]=o,this.data[c+2]=i,this.data[c+3]=0,this.data[c+4]=s,this.data[c+5]=l,this.data[c+6]=u,this.data[c+7]=(d&15)<<4|h&15,this.markDirty(p)}}])})(fo)});function Jv(e,a){if(e==null)return{};var t={};for(var r in e)if({}.hasOwnProperty.call(e,r)){if(a.indexOf(r)!==-1)continue;t[r]=e[r]}return t}function Gd(e,a){if(e==null)return{};var t,r,n=Jv(e,a);if(Object.getOwnPropertySymbols){var o=Object.getOwnPropertySymbols(e);for(r=0;r<o.length;r++)t=o[r],a.indexOf(t)===-1&&{}.propertyIsEnumerable.call(e,t)&&(n[t]=e[t])}return n}function Je(e,a){var t=a.getBoundingClientRect();return{x:e.clientX-t.left,y:e.clientY-t.top}}function Ct(e,a){var t=O(O({},Je(e,a)),{},{sigmaDefaultPrevented:!1,preventSigmaDefault:function(){t.sigmaDefaultPrevented=!0},original:e});return t}function _a(e){var a="x"in e?e:O(O({},e.touches[0]||e.previousTouches[0]),{},{original:e.original,sigmaDefaultPrevented:e.sigmaDefaultPrevented,preventSigmaDefault:function(){e.sigmaDefaultPrevented=!0,a.sigmaDefaultPrevented=!0}});return a}function ax(e,a){var t=Ct(e,a);return t.delta=tf(e),t}function bo(e){for(var a=[],t=0,r=Math.min(e.length,rx);t<r;t++)a.push(e[t]);return a}function qr(e,a,t){var r={touches:bo(e.touches).map(function(n){return Je(n,t)}),previousTouches:a.map(function(n){return Je(n,t)}),sigmaDefaultPrevented:!1,preventSigmaDefault:function(){r.sigmaDefaultPrevented=!0},original:e};return r}function tf(e){if(typeof e.deltaY<"u")return e.deltaY*-3/360;if(typeof e.detail<"u")return e.detail/-9;throw new Error("Captor: could not extract delta from event.")}function jr(e){return e instanceof PointerEvent&&e.pointerType==="touch"}function Ud(e,a){return e<a?"".concat(e,"\0").concat(a):"".concat(a,"\0").concat(e)}function Wd(e,a){var t;if(e===!1||e==="extend"||e==="separate")return e;var r=e[a];return r!==void 0?r:(t=e.default)!==null&&t!==void 0?t:!1}function Hd(e){return e===!1?!1:e==="extend"||e==="separate"?!0:Object.values(e).some(function(a){return a==="extend"||a==="separate"})}function $d(e){return e==="separate"?!0:e===!1||e==="extend"?!1:e.default==="separate"?!0:Object.values(e).includes("separate")}function cx(){return{lookup:[null],idsByKind:{node:new Map,edge:new Map,nodeLabel:new Map,edgeLabel:new Map},nextId:1}}function Ta(e,a,t){var r;return(r=e.idsByKind[a].get(t))!==null&&r!==void 0?r:0}function Es(e,a){var t=B(Ea),r;try{for(t.s();!(r=t.n()).done;){var n=r.value;if(n===a||Be[n].parent===a){var o=B(e.idsByKind[n].values()),i;try{for(o.s();!(i=o.n()).done;){var s=i.value;e.lookup[s]=null}}catch(p){o.e(p)}finally{o.f()}e.idsByKind[n]=new Map}}}catch(p){t.e(p)}finally{t.f()}var l=1,u=B(Ea),d;try{for(u.s();!(d=u.n()).done;){var h=d.value;if(h===a)break;l+=e.idsByKind[h].size}}catch(p){u.e(p)}finally{u.f()}e.nextId=l}function Vd(e,a,t){var r=e.nextId++;return e.idsByKind[a].set(t,r),e.lookup[r]={kind:a,key:t},r}function hx(e,a){var t=B(Ea),r;try{for(t.s();!(r=t.n()).done;){var n=r.value;if(Be[n].parent!==null){var o=B(e.idsByKind[n].values()),i;try{for(o.s();!(i=o.n()).done;){var s=i.value;e.lookup[s]=null}}catch(T){o.e(T)}finally{o.f()}e.idsByKind[n]=new Map}}}catch(T){t.e(T)}finally{t.f()}e.nextId=1;var l=B(Ea),u;try{for(l.s();!(u=l.n()).done;){var d=u.value;if(Be[d].parent===null){var h=B(e.idsByKind[d].values()),p;try{for(h.s();!(p=h.n()).done;){var c=p.value;c>=e.nextId&&(e.nextId=c+1)}}catch(T){h.e(T)}finally{h.f()}}}}catch(T){l.e(T)}finally{l.f()}var x=B(Ea),v;try{for(x.s();!(v=x.n()).done;){var m=v.value,g=Be[m];if(!(g.parent===null||!g.isEnabled(a))){var b=B(e.idsByKind[g.parent].keys()),y;try{for(b.s();!(y=b.n()).done;){var _=y.value;e.idsByKind[m].set(_,e.nextId),e.lookup[e.nextId]={kind:m,key:_},e.nextId++}}catch(T){b.e(T)}finally{b.f()}}}}catch(T){x.e(T)}finally{x.f()}}function px(e,a){var t=B(Ea),r;try{for(t.s();!(r=t.n()).done;){var n=r.value,o=e[n],i=a[n];if(o!==i){if(o.size!==i.size)return!1;var s=B(o),l;try{for(s.s();!(l=s.n()).done;){var u=le(l.value,2),d=u[0],h=u[1];if(i.get(d)!==h)return!1}}catch(p){s.e(p)}finally{s.f()}}}}catch(p){t.e(p)}finally{t.f()}return!0}function qd(e,a,t){Be[a.kind].setHover(e,a.key,t)}function mx(e,a){return Be[a.kind].getCursor(e,a.key)}function Xr(e,a){return"".concat(a).concat(Be[e].eventSuffix)}function Kr(e,a){return O(O({},a),{},A({},Be[e.kind].payloadKey,e.key))}function gx(e,a,t){var r=Be[a.kind].resolveForVerb;return r?r(a,t,e):a}function vx(e,a){var t=Be[a.kind].isHitValid;return t?t(e,a.key):!0}function ws(e){return Ea.filter(function(a){return a===e||Be[a].parent===e})}function rf(e,a,t){return a&&(a=gx(e,a,t)),a&&!vx(e,a)&&(a=null),a}function As(e,a,t){var r=t==="wheel"?e.stateManager.hovered:e.getHitAtPosition(a);return rf(e,r,t)}function xx(e,a){return!e||!a?e===a:e.kind===a.kind&&e.key===a.key}function nf(e,a,t){var r={event:t,preventSigmaDefault:function(){return t.preventSigmaDefault()}},n=e.dragManager.session,o=n?{kind:"node",key:n.node}:rf(e,a,"enter"),i=e.stateManager,s=i.hovered;xx(s,o)||(s&&(qd(e,s,!1),e.emit(Xr(s.kind,"leave"),Kr(s,r))),i.setHovered(o),o&&(qd(e,o,!0),e.emit(Xr(o.kind,"enter"),Kr(o,r))),e.updateContainerCursor())}function bx(e,a,t,r){r.handleResize=function(){return e.scheduleRefresh()},window.addEventListener("resize",r.handleResize),r.handleMove=function(o){e.hoverResolver.pointerMoved(_a(o))},r.handleMoveBody=function(o){var i=_a(o),s=e.dragManager;if(s.pendingNode&&!s.session){var l=e.nodeStyleAnalysis,u=l.xAttribute,d=l.yAttribute,h=e.settings;s.start(s.pendingNode,i,h.getDraggedNodes,u||"x",d||"y"),s.pendingNode=null}s.session&&(s.applyMove(i,e.settings.dragPositionToAttributes),e.emit("nodeDrag",{node:s.session.node,allDraggedNodes:s.session.allNodes,event:i}),i.preventSigmaDefault()),e.emit("moveBody",{event:i,preventSigmaDefault:function(){return i.preventSigmaDefault()}})},r.handleLeave=function(o){var i=_a(o),s={event:i,preventSigmaDefault:function(){return i.preventSigmaDefault()}};e.hoverResolver.pointerLeft(),nf(e,null,i),e.emit("leaveStage",s)},r.handleEnter=function(o){var i=_a(o);e.emit("enterStage",{event:i,preventSigmaDefault:function(){return i.preventSigmaDefault()}})};var n=function(i){return function(s){var l=_a(s),u={event:l,preventSigmaDefault:function(){return l.preventSigmaDefault()}},d=As(e,l,i);if(d){e.emit(Xr(d.kind,i),Kr(d,u));return}e.emit("".concat(i,"Stage"),u)}};r.handleClick=n("click"),r.handleRightClick=n("rightClick"),r.handleDoubleClick=n("doubleClick"),r.handleWheel=n("wheel"),r.handleDown=function(o){var i=_a(o),s={event:i,preventSigmaDefault:function(){return i.preventSigmaDefault()}},l=As(e,i,"down");if(l){l.kind==="node"&&e.settings.enableNodeDrag&&(e.dragManager.pendingNode=l.key),e.emit(Xr(l.kind,"down"),Kr(l,s));return}e.emit("downStage",s)},r.handleUp=function(o){var i=_a(o),s={event:i,preventSigmaDefault:function(){return i.preventSigmaDefault()}},l=e.dragManager.end();l&&e.emit("nodeDragEnd",O({node:l.node,allDraggedNodes:l.allNodes},s));var u=As(e,i,"up");if(u){e.emit(Xr(u.kind,"up"),Kr(u,s));return}e.emit("upStage",s)},a.on("mousemove",r.handleMove),a.on("mousemovebody",r.handleMoveBody),a.on("click",r.handleClick),a.on("rightClick",r.handleRightClick),a.on("doubleClick",r.handleDoubleClick),a.on("wheel",r.handleWheel),a.on("mousedown",r.handleDown),a.on("mouseup",r.handleUp),a.on("mouseleave",r.handleLeave),a.on("mouseenter",r.handleEnter),t.on("touchdown",r.handleDown),t.on("touchdown",r.handleMove),t.on("touchup",r.handleUp),t.on("touchmove",r.handleMove),t.on("tap",r.handleClick),t.on("doubletap",r.handleDoubleClick),t.on("touchmove",r.handleMoveBody)}function yx(e,a){var t=e.graph,r=new Set(["x","y","zIndex","type"]);a.eachNodeAttributesUpdatedGraphUpdate=function(n){var o,i=(o=n.hints)===null||o===void 0?void 0:o.attributes,s=!i||i.some(function(l){return r.has(l)});e.refresh({partialGraph:{nodes:t.nodes()},skipIndexation:!s,schedule:!0})},a.eachEdgeAttributesUpdatedGraphUpdate=function(n){var o,i=(o=n.hints)===null||o===void 0?void 0:o.attributes,s=i&&["zIndex","type"].some(function(l){return i?.includes(l)});e.refresh({partialGraph:{edges:t.edges()},skipIndexation:!s,schedule:!0})},a.addNodeGraphUpdate=function(n){e.addNode(n.key),e.refresh({partialGraph:{nodes:[n.key]},skipIndexation:!1,schedule:!0})},a.updateNodeGraphUpdate=function(n){e.refresh({partialGraph:{nodes:[n.key]},skipIndexation:!1,schedule:!0})},a.dropNodeGraphUpdate=function(n){e.removeNode(n.key),e.refresh({schedule:!0})},a.addEdgeGraphUpdate=function(n){var o=n.key;e.edgeGroups.register(o),e.addEdge(o);var i=e.edgeGroups.getSiblings(o),s=B(i),l;try{for(s.s();!(l=s.n()).done;){var u=l.value;e.addEdge(u)}}catch(d){s.e(d)}finally{s.f()}e.refresh({partialGraph:{edges:[o].concat(K(i))},schedule:!0})},a.updateEdgeGraphUpdate=function(n){e.refresh({partialGraph:{edges:[n.key]},skipIndexation:!1,schedule:!0})},a.dropEdgeGraphUpdate=function(n){var o=n.key,i=e.edgeGroups.getSiblings(o);e.edgeGroups.unregister(o),e.removeEdge(o);var s=B(i),l;try{for(s.s();!(l=s.n()).done;){var u=l.value;e.addEdge(u)}}catch(d){s.e(d)}finally{s.f()}e.refresh({schedule:!0})},a.clearEdgesGraphUpdate=function(){e.clearEdgeState(),e.clearEdgeIndices(),e.refresh({schedule:!0})},a.clearGraphUpdate=function(){e.clearEdgeState(),e.clearNodeState(),e.clearEdgeIndices(),e.clearNodeIndices(),e.refresh({schedule:!0})},t.on("nodeAdded",a.addNodeGraphUpdate),t.on("nodeDropped",a.dropNodeGraphUpdate),t.on("nodeAttributesUpdated",a.updateNodeGraphUpdate),t.on("eachNodeAttributesUpdated",a.eachNodeAttributesUpdatedGraphUpdate),t.on("edgeAdded",a.addEdgeGraphUpdate),t.on("edgeDropped",a.dropEdgeGraphUpdate),t.on("edgeAttributesUpdated",a.updateEdgeGraphUpdate),t.on("eachEdgeAttributesUpdated",a.eachEdgeAttributesUpdatedGraphUpdate),t.on("edgesCleared",a.clearEdgesGraphUpdate),t.on("cleared",a.clearGraphUpdate)}function _x(e,a){e.removeListener("nodeAdded",a.addNodeGraphUpdate),e.removeListener("nodeDropped",a.dropNodeGraphUpdate),e.removeListener("nodeAttributesUpdated",a.updateNodeGraphUpdate),e.removeListener("eachNodeAttributesUpdated",a.eachNodeAttributesUpdatedGraphUpdate),e.removeListener("edgeAdded",a.addEdgeGraphUpdate),e.removeListener("edgeDropped",a.dropEdgeGraphUpdate),e.removeListener("edgeAttributesUpdated",a.updateEdgeGraphUpdate),e.removeListener("eachEdgeAttributesUpdated",a.eachEdgeAttributesUpdatedGraphUpdate),e.removeListener("edgesCleared",a.clearEdgesGraphUpdate),e.removeListener("cleared",a.clearGraphUpdate)}function wx(e){var a=e.coords,t=e.nodeData,r=e.dimensions,n=e.stagePadding,o=e.zoomToSizeRatioFunction,i=e.itemSizesReference,s=e.fitLabels,l=e.nodeLabelBox,u=Object.keys(a);if(!u.length)return e.extent;for(var d=o(1)||1,h=i==="positions",p=r.width,c=r.height,x=e.extent,v=0;v<Tx;v++){for(var m=Jn(x),g={width:x.x[1]-x.x[0]||1,height:x.y[1]-x.y[0]||1},b=Xt(Sx,r,g,n),y=jd(b,m({x:0,y:0}),p,c),_=jd(b,m({x:1,y:0}),p,c),T=Math.hypot(_.x-y.x,_.y-y.y)||1,S=1/0,E=-1/0,w=1/0,k=-1/0,C=0,N=u.length;C<N;C++){var R=u[C],I=t[R],L=I.size/d*(h?T:1),P=-L,z=L,M=-L,F=L;if(s){var D=l(I,L);D&&(D.minX<P&&(P=D.minX),D.maxX>z&&(z=D.maxX),D.minY<M&&(M=D.minY),D.maxY>F&&(F=D.maxY))}var G=a[R],W=G.x,$=G.y;S=Math.min(S,W+P/T),E=Math.max(E,W+z/T),w=Math.min(w,$-F/T),k=Math.max(k,$-M/T)}var J={x:[S,E],y:[w,k]},X=Math.max(J.x[1]-J.x[0],J.y[1]-J.y[0])||1,Z=Math.max(Math.abs(J.x[0]-x.x[0]),Math.abs(J.x[1]-x.x[1]),Math.abs(J.y[0]-x.y[0]),Math.abs(J.y[1]-x.y[1]));if(x=J,Z/X<Ex)break}return x}function jd(e,a,t,r){var n=qa(e,a);return{x:(1+n.x)*t/2,y:(1-n.y)*r/2}}function Xd(e){var a,t,r=Za("style");r.textContent=e,document.head.appendChild(r);var n=((a=(t=r.sheet)===null||t===void 0?void 0:t.cssRules.length)!==null&&a!==void 0?a:0)>0;return r.remove(),n}function kx(){return Sa===null&&(Sa=Rx,Xd("@scope {}")&&(Sa=`@scope {
`.concat(Sa,`
}`)),Xd("@layer sigma-gesture-hint {}")&&(Sa=`@layer sigma-gesture-hint {
`.concat(Sa,`
}`))),Sa}function Px(e){var a=e.graph,t=e.hoveredNode,r=e.highlightedNodes,n=e.displayedNodeLabels,o=new Set,i=new Set(r);t&&i.add(t);var s=B(i),l;try{for(s.s();!(l=s.n()).done;){var u=l.value;a.hasNode(u)&&a.forEachEdge(u,function(c){o.add(c)})}}catch(c){s.e(c)}finally{s.f()}var d=B(n),h;try{var p=function(){var x=h.value;if(i.has(x))return 1;a.forEachEdge(x,function(v,m,g,b){var y=g===x?b:g;n.has(y)&&o.add(v)})};for(d.s();!(h=d.n()).done;)p()}catch(c){d.e(c)}finally{d.f()}return Array.from(o)}var rE,nE,ex,tx,Bd,Ts,Od,rx,af,nx,ox,ix,sx,lx,ux,dx,fx,Be,Ea,Sx,Tx,Ex,Ax,Cx,Rx,Sa,Dx,Lx,Kd,xo,or,ir,Fx,Nx,Yd,Ix,Mx,zx,Zd,Qd,Jd,ef,Gx,of,sf=Q(()=>{ga();zu();es();$u();Hi();qu();Ft();go();qn();os();Rd();zd();rE=Ut(Oa()),nE=Ut(ts());ex=["factor"],tx=["factor"],Bd=1.5,Ts={x:.5,y:.5,angle:0,ratio:1},Od=(function(e){function a(){var t;re(this,a);for(var r=arguments.length,n=new Array(r),o=0;o<r;o++)n[o]=arguments[o];return t=_e(this,a,[].concat(n)),A(t,"minRatio",null),A(t,"maxRatio",null),A(t,"enabled",!0),A(t,"enabledZooming",!0),A(t,"enabledPanning",!0),A(t,"enabledRotation",!0),A(t,"constrainState",null),A(t,"state",O({},Ts)),A(t,"previousState",O({},Ts)),A(t,"nextFrame",null),A(t,"currentAnimationFrom",null),A(t,"currentAnimationTo",null),A(t,"animationCallback",null),t}return Se(a,e),ne(a,[{key:"x",get:function(){return this.state.x}},{key:"y",get:function(){return this.state.y}},{key:"angle",get:function(){return this.state.angle}},{key:"ratio",get:function(){return this.state.ratio}},{key:"getState",value:function(){return O({},this.state)}},{key:"getPreviousState",value:function(){return O({},this.previousState)}},{key:"getBoundedRatio",value:function(r){var n=r;return typeof this.minRatio=="number"&&(n=Math.max(n,this.minRatio)),typeof this.maxRatio=="number"&&(n=Math.min(n,this.maxRatio)),n}},{key:"validateState",value:function(r){var n=this.getState();return this.enabledPanning&&typeof r.x=="number"&&(n.x=r.x),this.enabledPanning&&typeof r.y=="number"&&(n.y=r.y),this.enabledZooming&&typeof r.ratio=="number"&&(n.ratio=this.getBoundedRatio(r.ratio)),this.enabledRotation&&typeof r.angle=="number"&&(n.angle=r.angle),this.constrainState?this.constrainState(n):n}},{key:"isAnimating",value:function(){return this.nextFrame!==null}},{key:"setState",value:function(r){if(!this.enabled)return this;var n=this.validateState(r);return Bu(this.state,n)?this:(this.previousState=this.state,this.state=n,this.emit("updated",this.getState()),this)}},{key:"updateState",value:function(r){return this.setState(r(this.getState())),this}},{key:"animate",value:function(r,n){var o=this;return this.enabled?new Promise(function(i){return o.runAnimation(r,O(O({},Wu),n),i)}):Promise.resolve()}},{key:"cancelAnimation",value:function(){return this.nextFrame!==null&&(cancelAnimationFrame(this.nextFrame),this.nextFrame=null),this.resolveAnimation(),this.emitAnimationEnd(!1),this}},{key:"zoomIn",value:function(){var r=arguments.length>0&&arguments[0]!==void 0?arguments[0]:{},n=r.factor,o=n===void 0?Bd:n,i=Gd(r,ex);return this.animate({ratio:this.ratio/o},i)}},{key:"zoomOut",value:function(){var r=arguments.length>0&&arguments[0]!==void 0?arguments[0]:{},n=r.factor,o=n===void 0?Bd:n,i=Gd(r,tx);return this.animate({ratio:this.ratio*o},i)}},{key:"reset",value:function(r){return this.animate(Ts,r)}},{key:"runAnimation",value:function(r,n,o){var i=this,s=jn(n.easing),l=Date.now(),u=this.getState(),d=this.validateState(r),h=function(){if(!i.enabled){i.cancelAnimation();return}var c=n.duration>0?(Date.now()-l)/n.duration:1;if(c>=1){i.nextFrame=null,i.setState(d),i.resolveAnimation(),i.emitAnimationEnd(!0);return}var x=s(c);i.setState({x:u.x+(d.x-u.x)*x,y:u.y+(d.y-u.y)*x,angle:u.angle+(d.angle-u.angle)*x,ratio:u.ratio+(d.ratio-u.ratio)*x}),i.nextFrame=requestAnimationFrame(h)};this.cancelAnimation(),this.currentAnimationFrom=u,this.currentAnimationTo=d,this.animationCallback=o,this.emit("animationStart",{from:u,to:d}),h()}},{key:"resolveAnimation",value:function(){var r=this.animationCallback;this.animationCallback=null,r&&r()}},{key:"emitAnimationEnd",value:function(r){var n=this.currentAnimationFrom,o=this.currentAnimationTo;!n||!o||(this.currentAnimationFrom=null,this.currentAnimationTo=null,this.emit("animationEnd",{from:n,to:o,completed:r}))}}],[{key:"from",value:function(r){var n=new a;return n.setState(r)}}])})(Zn);rx=2;af=(function(e){function a(t,r){var n;return re(this,a),n=_e(this,a),n.container=t,n.renderer=r,n}return Se(a,e),ne(a)})(Zn),nx=["doubleClickTimeout","doubleClickZoomingDuration","doubleClickZoomingRatio","dragTimeout","draggedEventsTolerance","enableCameraMouseRotation","gestureTarget","inertiaDuration","inertiaRatio","zoomDuration","zoomingRatio"],ox=nx.reduce(function(e,a){return O(O({},e),{},A({},a,eo[a]))},{});ix=(function(e){function a(t,r){var n;return re(this,a),n=_e(this,a,[t,r]),A(n,"enabled",!0),A(n,"draggedEvents",0),A(n,"downStartTime",null),A(n,"lastMouseX",null),A(n,"lastMouseY",null),A(n,"isMouseDown",!1),A(n,"isMoving",!1),A(n,"isPanningStage",!1),A(n,"movingTimeout",null),A(n,"startCameraState",null),A(n,"clicks",0),A(n,"doubleClickTimeout",null),A(n,"isRightMouseDown",!1),A(n,"startRotationAngle",null),A(n,"startCameraAngle",null),A(n,"currentWheelDirection",0),A(n,"lastWheelAnimationId",0),A(n,"settings",ox),n.handleRightClick=n.handleRightClick.bind(n),n.handleDown=n.handleDown.bind(n),n.handleUp=n.handleUp.bind(n),n.handleMove=n.handleMove.bind(n),n.handleWheel=n.handleWheel.bind(n),n.handleLeave=n.handleLeave.bind(n),n.handleEnter=n.handleEnter.bind(n),t.addEventListener("contextmenu",n.handleRightClick,{capture:!1}),t.addEventListener("pointerdown",n.handleDown,{capture:!1}),t.addEventListener("wheel",n.handleWheel,{capture:!1,passive:!1}),t.addEventListener("pointerleave",n.handleLeave,{capture:!1}),t.addEventListener("pointerenter",n.handleEnter,{capture:!1}),document.addEventListener("pointermove",n.handleMove,{capture:!1}),document.addEventListener("pointerup",n.handleUp,{capture:!1}),n}return Se(a,e),ne(a,[{key:"kill",value:function(){var r=this.container;r.removeEventListener("contextmenu",this.handleRightClick),r.removeEventListener("pointerdown",this.handleDown),r.removeEventListener("wheel",this.handleWheel),r.removeEventListener("pointerleave",this.handleLeave),r.removeEventListener("pointerenter",this.handleEnter),document.removeEventListener("pointermove",this.handleMove),document.removeEventListener("pointerup",this.handleUp)}},{key:"handleClick",value:function(r){var n=this;if(this.enabled){if(this.clicks++,this.clicks===2)return this.clicks=0,typeof this.doubleClickTimeout=="number"&&(clearTimeout(this.doubleClickTimeout),this.doubleClickTimeout=null),this.handleDoubleClick(r);setTimeout(function(){n.clicks=0,n.doubleClickTimeout=null},this.settings.doubleClickTimeout),this.draggedEvents<this.settings.draggedEventsTolerance&&this.emit("click",Ct(r,this.container))}}},{key:"handleRightClick",value:function(r){this.enabled&&(this.settings.enableCameraMouseRotation&&r.preventDefault(),this.emit("rightClick",Ct(r,this.container)))}},{key:"handleDoubleClick",value:function(r){if(this.enabled){r.preventDefault(),r.stopPropagation();var n=Ct(r,this.container);if(this.emit("doubleClick",n),!n.sigmaDefaultPrevented){var o=this.renderer.getCamera(),i=o.getBoundedRatio(o.getState().ratio/this.settings.doubleClickZoomingRatio);o.animate(this.renderer.getViewportZoomedState(Je(r,this.container),i),{easing:"quadraticInOut",duration:this.settings.doubleClickZoomingDuration})}}}},{key:"handleDown",value:function(r){if(!(!this.enabled||jr(r))){if(r.button===0){this.startCameraState=this.renderer.getCamera().getState();var n=Je(r,this.container),o=n.x,i=n.y;this.lastMouseX=o,this.lastMouseY=i,this.draggedEvents=0,this.downStartTime=Date.now(),this.isMouseDown=!0}if(r.button===2&&this.settings.enableCameraMouseRotation){var s=Je(r,this.container),l=s.x,u=s.y,d=this.container.offsetWidth/2,h=this.container.offsetHeight/2;this.startRotationAngle=Math.atan2(u-h,l-d),this.startCameraAngle=this.renderer.getCamera().getState().angle,this.isRightMouseDown=!0}this.emit("mousedown",Ct(r,this.container))}}},{key:"handleUp",value:function(r){var n=this;if(!(!this.enabled||jr(r)||!this.isMouseDown&&!this.isRightMouseDown)){if(this.isRightMouseDown){this.isRightMouseDown=!1,this.startRotationAngle=null,this.startCameraAngle=null,this.emit("mouseup",Ct(r,this.container));return}var o=this.renderer.getCamera();this.isMouseDown=!1,this.isPanningStage&&(this.isPanningStage=!1,this.renderer._setPanning(!1)),typeof this.movingTimeout=="number"&&(clearTimeout(this.movingTimeout),this.movingTimeout=null);var i=Je(r,this.container),s=i.x,l=i.y,u=o.getState(),d=o.getPreviousState();this.isMoving?o.animate({x:u.x+this.settings.inertiaRatio*(u.x-d.x),y:u.y+this.settings.inertiaRatio*(u.y-d.y)},{duration:this.settings.inertiaDuration,easing:"quadraticOut"}):(this.lastMouseX!==s||this.lastMouseY!==l)&&o.setState({x:u.x,y:u.y}),this.isMoving=!1,setTimeout(function(){var h=n.draggedEvents>0;n.draggedEvents=0;var p=n.renderer.getSetting("hideEdgesOnMove")||n.renderer.getSetting("hideLabelsOnMove");h&&p&&n.renderer.refresh()},0),this.emit("mouseup",Ct(r,this.container)),(r.target===this.container||r.composedPath()[0]===this.container)&&this.handleClick(r)}}},{key:"handleMove",value:function(r){var n=this;if(!(!this.enabled||jr(r))){var o=Ct(r,this.container);if(this.emit("mousemovebody",o),(r.target===this.container||r.composedPath()[0]===this.container)&&this.emit("mousemove",o),this.isMouseDown&&this.draggedEvents++,!o.sigmaDefaultPrevented){if(this.isMouseDown){this.isMoving=!0,typeof this.movingTimeout=="number"&&clearTimeout(this.movingTimeout),this.movingTimeout=window.setTimeout(function(){n.movingTimeout=null,n.isMoving=!1},this.settings.dragTimeout);var i=this.renderer.getCamera(),s=Je(r,this.container),l=s.x,u=s.y,d=this.renderer.viewportToFramedGraph({x:this.lastMouseX,y:this.lastMouseY}),h=this.renderer.viewportToFramedGraph({x:l,y:u}),p=d.x-h.x,c=d.y-h.y,x=i.getState(),v=x.x+p,m=x.y+c;this.isPanningStage||(this.isPanningStage=!0,this.renderer._setPanning(!0)),i.setState({x:v,y:m}),this.lastMouseX=l,this.lastMouseY=u,r.preventDefault(),r.stopPropagation()}if(this.isRightMouseDown){var g=Je(r,this.container),b=g.x,y=g.y,_=this.container.offsetWidth/2,T=this.container.offsetHeight/2,S=Math.atan2(y-T,b-_),E=S-this.startRotationAngle,w=this.renderer.getCamera();w.setState({angle:this.startCameraAngle+E}),r.preventDefault(),r.stopPropagation()}}}}},{key:"handleLeave",value:function(r){jr(r)||this.emit("mouseleave",Ct(r,this.container))}},{key:"handleEnter",value:function(r){jr(r)||this.emit("mouseenter",Ct(r,this.container))}},{key:"handleWheel",value:function(r){var n=this,o=this.renderer.getCamera();if(!(!this.enabled||!o.enabledZooming)){var i=ax(r,this.container);if(this.emit("wheel",i),!i.sigmaDefaultPrevented){var s=this.settings.gestureTarget;if(s!=="page"){if(s==="shared"&&!r.ctrlKey&&!r.metaKey){this.renderer._showGestureHint("wheel");return}var l=tf(r);if(l){r.preventDefault(),r.stopPropagation();var u=o.getState().ratio,d=l>0?1/this.settings.zoomingRatio:this.settings.zoomingRatio,h=o.getBoundedRatio(u*d),p=l>0?1:-1,c=Date.now();if(u!==h&&!(this.currentWheelDirection===p&&this.lastWheelTriggerTime&&c-this.lastWheelTriggerTime<this.settings.zoomDuration/5)){var x=++this.lastWheelAnimationId;o.animate(this.renderer.getViewportZoomedState(Je(r,this.container),h),{easing:"quadraticOut",duration:this.settings.zoomDuration}).then(function(){n.lastWheelAnimationId===x&&(n.currentWheelDirection=0)}),this.currentWheelDirection=p,this.lastWheelTriggerTime=c}}}}}}},{key:"setSettings",value:function(r){this.settings=r}}])})(af),sx=["dragTimeout","gestureTarget","inertiaDuration","inertiaRatio","doubleClickTimeout","doubleClickZoomingRatio","doubleClickZoomingDuration","tapMoveTolerance"],lx=sx.reduce(function(e,a){return O(O({},e),{},A({},a,eo[a]))},{}),ux=(function(e){function a(t,r){var n;return re(this,a),n=_e(this,a,[t,r]),A(n,"enabled",!0),A(n,"isMoving",!1),A(n,"hasMoved",!1),A(n,"isPanningStage",!1),A(n,"isZoomingStage",!1),A(n,"touchMode",0),A(n,"startTouchesPositions",[]),A(n,"lastTouches",[]),A(n,"lastTap",null),A(n,"settings",lx),n.handleStart=n.handleStart.bind(n),n.handleLeave=n.handleLeave.bind(n),n.handleMove=n.handleMove.bind(n),t.addEventListener("touchstart",n.handleStart,{capture:!1}),t.addEventListener("touchcancel",n.handleLeave,{capture:!1}),document.addEventListener("touchend",n.handleLeave,{capture:!1,passive:!1}),document.addEventListener("touchmove",n.handleMove,{capture:!1,passive:!1}),n}return Se(a,e),ne(a,[{key:"kill",value:function(){var r=this.container;r.removeEventListener("touchstart",this.handleStart),r.removeEventListener("touchcancel",this.handleLeave),document.removeEventListener("touchend",this.handleLeave),document.removeEventListener("touchmove",this.handleMove)}},{key:"getDimensions",value:function(){return{width:this.container.offsetWidth,height:this.container.offsetHeight}}},{key:"doesCapture",value:function(r){var n=this.settings.gestureTarget;return n==="graph"?!0:n==="page"?!1:r>=2}},{key:"syncStageFlags",value:function(){var r=this.touchMode===1&&this.hasMoved,n=this.touchMode===2;r!==this.isPanningStage&&(this.isPanningStage=r,this.renderer._setPanning(r)),n!==this.isZoomingStage&&(this.isZoomingStage=n,this.renderer._setZooming(n))}},{key:"handleStart",value:function(r){var n=this;if(this.enabled){var o=bo(r.touches);if(this.touchMode=o.length,this.startCameraState=this.renderer.getCamera().getState(),this.startTouchesPositions=o.map(function(c){return Je(c,n.container)}),this.touchMode===2){var i=le(this.startTouchesPositions,2),s=i[0],l=s.x,u=s.y,d=i[1],h=d.x,p=d.y;this.startTouchesAngle=Math.atan2(p-u,h-l),this.startTouchesDistance=Math.sqrt(Math.pow(h-l,2)+Math.pow(p-u,2))}this.syncStageFlags(),this.emit("touchdown",qr(r,this.lastTouches,this.container)),this.lastTouches=o,this.lastTouchesPositions=this.startTouchesPositions,r.cancelable&&(this.doesCapture(r.touches.length)||this.renderer._hasNodeDrag())&&r.preventDefault()}}},{key:"handleLeave",value:function(r){if(!(!this.enabled||!this.startTouchesPositions.length)){switch(r.cancelable&&this.doesCapture(this.touchMode)&&r.preventDefault(),this.movingTimeout&&(this.isMoving=!1,clearTimeout(this.movingTimeout)),this.touchMode){case 2:if(r.touches.length===1){this.handleStart(r);break}case 1:if(this.isMoving){var n=this.renderer.getCamera(),o=n.getState(),i=n.getPreviousState();n.animate({x:o.x+this.settings.inertiaRatio*(o.x-i.x),y:o.y+this.settings.inertiaRatio*(o.y-i.y)},{duration:this.settings.inertiaDuration,easing:"quadraticOut"})}this.hasMoved=!1,this.isMoving=!1,this.touchMode=0;break}if(this.syncStageFlags(),this.emit("touchup",qr(r,this.lastTouches,this.container)),!r.touches.length){var s=Je(this.lastTouches[0],this.container),l=this.startTouchesPositions[0],u=Math.pow(s.x-l.x,2)+Math.pow(s.y-l.y,2);if(!r.touches.length&&u<Math.pow(this.settings.tapMoveTolerance,2))if(this.lastTap&&Date.now()-this.lastTap.time<this.settings.doubleClickTimeout){var d=qr(r,this.lastTouches,this.container);if(this.emit("doubletap",d),this.lastTap=null,!d.sigmaDefaultPrevented&&this.settings.gestureTarget!=="page"){var h=this.renderer.getCamera(),p=h.getBoundedRatio(h.getState().ratio/this.settings.doubleClickZoomingRatio);h.animate(this.renderer.getViewportZoomedState(s,p),{easing:"quadraticInOut",duration:this.settings.doubleClickZoomingDuration})}}else{var c=qr(r,this.lastTouches,this.container);this.emit("tap",c),this.lastTap={time:Date.now(),position:c.touches[0]||c.previousTouches[0]}}}this.lastTouches=bo(r.touches),this.startTouchesPositions=[]}}},{key:"handleMove",value:function(r){var n=this;if(!(!this.enabled||!this.startTouchesPositions.length)){var o=this.doesCapture(r.touches.length);o&&r.preventDefault();var i=bo(r.touches),s=i.map(function($){return Je($,n.container)}),l=this.lastTouches;this.lastTouches=i,this.lastTouchesPositions=s;var u=qr(r,l,this.container);if(this.emit("touchmove",u),!u.sigmaDefaultPrevented&&(this.hasMoved||(this.hasMoved=s.some(function($,J){var X=n.startTouchesPositions[J];return X&&($.x!==X.x||$.y!==X.y)})),!!this.hasMoved)){if(!o){this.settings.gestureTarget==="shared"&&this.renderer._showGestureHint("touch");return}this.isMoving=!0,this.syncStageFlags(),this.movingTimeout&&clearTimeout(this.movingTimeout),this.movingTimeout=window.setTimeout(function(){n.isMoving=!1},this.settings.dragTimeout);var d=this.renderer.getCamera(),h=this.startCameraState,p=this.renderer.getSetting("stagePadding");switch(this.touchMode){case 1:{var c=this.renderer.viewportToFramedGraph((this.startTouchesPositions||[])[0]),x=c.x,v=c.y,m=this.renderer.viewportToFramedGraph(s[0]),g=m.x,b=m.y;d.setState({x:h.x+x-g,y:h.y+v-b});break}case 2:{var y={x:.5,y:.5,angle:0,ratio:1},_=s[0],T=_.x,S=_.y,E=s[1],w=E.x,k=E.y,C=Math.atan2(k-S,w-T)-this.startTouchesAngle,N=Math.hypot(k-S,w-T)/this.startTouchesDistance,R=d.getBoundedRatio(h.ratio/N);y.ratio=R,y.angle=h.angle+C;var I=this.getDimensions(),L=this.renderer.viewportToFramedGraph((this.startTouchesPositions||[])[0],{cameraState:h}),P=Math.min(I.width,I.height)-2*p,z=P/I.width,M=P/I.height,F=R/P,D=T-P/2/z,G=S-P/2/M,W=Gi({x:D,y:G},y.angle);D=W.x,G=W.y,y.x=L.x-D*F,y.y=L.y+G*F,d.setState(y);break}}}}}},{key:"setSettings",value:function(r){this.settings=r}}])})(af),dx=(function(){function e(a,t,r,n){re(this,e),A(this,"pendingNode",null),A(this,"session",null),this.graph=a,this.viewportToGraph=t,this.setNodesState=r,this.emit=n}return ne(e,[{key:"start",value:function(t,r,n,o,i){var s=n(t),l=!1;if(this.emit("nodeDragStart",{node:t,allDraggedNodes:s,event:r,preventSigmaDefault:function(){l=!0}}),l)return!1;var u=new Map,d=B(s),h;try{for(d.s();!(h=d.n()).done;){var p=h.value;u.set(p,{x:this.graph.getNodeAttribute(p,o),y:this.graph.getNodeAttribute(p,i)})}}catch(c){d.e(c)}finally{d.f()}return this.session={node:t,allNodes:s,startPosition:this.viewportToGraph(r),startNodePositions:u,xAttr:o,yAttr:i},this.setNodesState(s,{isDragged:!0}),!0}},{key:"applyMove",value:function(t,r){var n=this.session,o=n.allNodes,i=n.startNodePositions,s=n.startPosition,l=n.xAttr,u=n.yAttr,d=this.viewportToGraph(t),h={x:d.x-s.x,y:d.y-s.y},p=B(o),c;try{for(p.s();!(c=p.n()).done;){var x=c.value,v=i.get(x);if(!(!v||!this.graph.hasNode(x))){var m={x:v.x+h.x,y:v.y+h.y};r?this.graph.mergeNodeAttributes(x,r(m,x)):(this.graph.setNodeAttribute(x,l,m.x),this.graph.setNodeAttribute(x,u,m.y))}}}catch(g){p.e(g)}finally{p.f()}}},{key:"end",value:function(){if(this.pendingNode=null,!this.session)return null;var t=this.session,r=t.node,n=t.allNodes;return this.setNodesState(n,{isDragged:!1}),this.session=null,{node:r,allNodes:n}}},{key:"removeNode",value:function(t){t===this.pendingNode&&(this.pendingNode=null),this.session&&(this.session.node===t?(this.setNodesState(this.session.allNodes,{isDragged:!1}),this.session=null):this.session.allNodes.includes(t)&&(this.session.allNodes=this.session.allNodes.filter(function(r){return r!==t}),this.session.startNodePositions.delete(t)))}},{key:"clear",value:function(){this.pendingNode=null,this.session=null}}])})();fx=(function(){function e(a,t){re(this,e),A(this,"groups",new Map),A(this,"edgeToGroupKey",new Map),this.graph=a,this.onGroupChanged=t}return ne(e,[{key:"getGroupKey",value:function(t){return Ud(this.graph.source(t),this.graph.target(t))}},{key:"sortGroup",value:function(t,r){var n=this,o=r.split("\0")[0];t.sort(function(i,s){var l=n.graph.source(i)===o||!n.graph.isDirected(i)?0:1,u=n.graph.source(s)===o||!n.graph.isDirected(s)?0:1;return l-u})}},{key:"register",value:function(t){var r=this.getGroupKey(t),n=this.groups.get(r);n||(n=[],this.groups.set(r,n)),n.includes(t)||n.push(t),this.edgeToGroupKey.set(t,r),n.length>1&&this.sortGroup(n,r),this.onGroupChanged(n,n.length)}},{key:"unregister",value:function(t){var r=this.edgeToGroupKey.get(t);if(r){this.edgeToGroupKey.delete(t);var n=this.groups.get(r);if(n){var o=n.indexOf(t);o!==-1&&n.splice(o,1),n.length===0?this.groups.delete(r):this.onGroupChanged(n,n.length)}}}},{key:"getGroup",value:function(t){var r,n=this.edgeToGroupKey.get(t);return n?(r=this.groups.get(n))!==null&&r!==void 0?r:[]:[]}},{key:"getSiblings",value:function(t){return this.getGroup(t).filter(function(r){return r!==t})}},{key:"rebuild",value:function(){var t=this;this.groups.clear(),this.edgeToGroupKey.clear(),this.graph.forEachEdge(function(l,u,d,h){var p=Ud(d,h),c=t.groups.get(p);c||(c=[],t.groups.set(p,c)),c.push(l),t.edgeToGroupKey.set(l,p)});var r=B(this.groups),n;try{for(r.s();!(n=r.n()).done;){var o=le(n.value,2),i=o[0],s=o[1];s.length>1&&this.sortGroup(s,i),this.onGroupChanged(s,s.length)}}catch(l){r.e(l)}finally{r.f()}}},{key:"clear",value:function(){this.groups.clear(),this.edgeToGroupKey.clear()}}])})();Be={node:{parent:null,eventSuffix:"Node",payloadKey:"node",isEnabled:function(){return!0},writesPickingThisFrame:function(){return!0},setHover:function(a,t,r){return a.setNodeState(t,{isHovered:r})},getCursor:function(a,t){var r;return(r=a.nodeDataCache[t])===null||r===void 0?void 0:r.cursor},isHitValid:function(a,t){var r;return((r=a.nodeDataCache[t])===null||r===void 0?void 0:r.visibility)!=="hidden"}},edge:{parent:null,eventSuffix:"Edge",payloadKey:"edge",isEnabled:function(a){return!!a.settings.enableEdgeEvents},writesPickingThisFrame:function(a){return!!a.settings.enableEdgeEvents},setHover:function(a,t,r){return a.setEdgeState(t,{isHovered:r})},getCursor:function(a,t){var r;return(r=a.edgeDataCache[t])===null||r===void 0?void 0:r.cursor}},nodeLabel:{parent:"node",eventSuffix:"NodeLabel",payloadKey:"node",isEnabled:function(a){return $d(a.settings.nodeLabelEvents)},writesPickingThisFrame:function(a){return Hd(a.settings.nodeLabelEvents)},setHover:function(a,t,r){return a.setNodeState(t,{isLabelHovered:r})},getCursor:function(a,t){var r;return(r=a.nodeDataCache[t])===null||r===void 0?void 0:r.labelCursor},resolveForVerb:function(a,t,r){var n=Wd(r.settings.nodeLabelEvents,t);return n===!1?null:n==="extend"?{kind:"node",key:a.key}:a}},edgeLabel:{parent:"edge",eventSuffix:"EdgeLabel",payloadKey:"edge",isEnabled:function(a){return $d(a.settings.edgeLabelEvents)},writesPickingThisFrame:function(a){return Hd(a.settings.edgeLabelEvents)},setHover:function(a,t,r){return a.setEdgeState(t,{isLabelHovered:r})},getCursor:function(a,t){var r;return(r=a.edgeDataCache[t])===null||r===void 0?void 0:r.labelCursor},resolveForVerb:function(a,t,r){var n=Wd(r.settings.edgeLabelEvents,t);return n===!1?null:n==="extend"?{kind:"edge",key:a.key}:a}}},Ea=["node","edge","nodeLabel","edgeLabel"];Sx={x:.5,y:.5,angle:0,ratio:1},Tx=8,Ex=.001;Ax=typeof navigator<"u"&&/Mac|iP(hone|ad|od)/.test(navigator.platform),Cx=1500,Rx=`.sigma-gesture-hint {
  position: absolute;
  inset: 0;
  display: flex;
  align-items: center;
  justify-content: center;
  text-align: center;
  padding: 1em;
  background: #00000066;
  color: #ffffff;
  font-size: 1em;
  pointer-events: none;
  transition: opacity 0.1s;
}`;Sa=null;Dx=(function(){function e(a){re(this,e),A(this,"hideTimeout",null),this.styleElement=Za("style"),this.styleElement.textContent=kx(),a.appendChild(this.styleElement),this.element=Za("div",{opacity:"0"},{class:"sigma-gesture-hint"}),a.appendChild(this.element)}return ne(e,[{key:"show",value:function(t,r){var n=this,o=t==="touch"?r.sharedGestureTouchMessage:Ax?r.sharedGestureAppleWheelMessage:r.sharedGestureWheelMessage;o&&(this.element.textContent=o,this.element.style.opacity="1",typeof this.hideTimeout=="number"&&clearTimeout(this.hideTimeout),this.hideTimeout=window.setTimeout(function(){n.hideTimeout=null,n.element.style.opacity="0"},Cx))}},{key:"kill",value:function(){typeof this.hideTimeout=="number"&&clearTimeout(this.hideTimeout),this.styleElement.remove(),this.element.remove()}}])})(),Lx=(function(){function e(a){re(this,e),A(this,"readBuffer",null),A(this,"fence",null),A(this,"result",new Uint8Array(4)),A(this,"generation",0),A(this,"readGeneration",0),A(this,"lastEvent",null),A(this,"active",!1),A(this,"dirty",!1),A(this,"rafId",null),A(this,"killed",!1),this.options=a}return ne(e,[{key:"pointerMoved",value:function(t){this.lastEvent=t,this.active=!0,!this.options.isRenderPending()&&this.request()}},{key:"pointerLeft",value:function(){this.active=!1,this.dirty=!1}},{key:"frameRendered",value:function(){this.request()}},{key:"invalidate",value:function(){this.generation++}},{key:"request",value:function(){if(!(this.killed||!this.active||!this.lastEvent)){if(this.fence){this.dirty=!0;return}this.startRead()}}},{key:"startRead",value:function(){var t=this.options,r=t.gl,n=t.getFrameBuffer,o=t.getPixelRatio,i=t.getDownSizingRatio;this.readGeneration=this.generation;var s=this.lastEvent,l=Bi(r,s.x,s.y,o(),i()),u=le(l,2),d=u[0],h=u[1];this.readBuffer||(this.readBuffer=r.createBuffer()),r.bindFramebuffer(r.FRAMEBUFFER,n()),r.bindBuffer(r.PIXEL_PACK_BUFFER,this.readBuffer),r.bufferData(r.PIXEL_PACK_BUFFER,4,r.STREAM_READ),r.readPixels(d,h,1,1,r.RGBA,r.UNSIGNED_BYTE,0),r.bindBuffer(r.PIXEL_PACK_BUFFER,null),r.bindFramebuffer(r.FRAMEBUFFER,null),this.fence=r.fenceSync(r.SYNC_GPU_COMMANDS_COMPLETE,0),r.flush(),this.schedulePoll(s)}},{key:"schedulePoll",value:function(t){var r=this;this.rafId=requestAnimationFrame(function(){r.rafId=null,r.poll(t)})}},{key:"poll",value:function(t){var r=this.options,n=r.gl,o=r.onIndex;if(!(this.killed||!this.fence)){var i=n.clientWaitSync(this.fence,0,0);if(i===n.TIMEOUT_EXPIRED){this.schedulePoll(t);return}if(n.deleteSync(this.fence),this.fence=null,i!==n.WAIT_FAILED&&this.readGeneration===this.generation){n.bindBuffer(n.PIXEL_PACK_BUFFER,this.readBuffer),n.getBufferSubData(n.PIXEL_PACK_BUFFER,0,this.result),n.bindBuffer(n.PIXEL_PACK_BUFFER,null);var s=le(this.result,4),l=s[0],u=s[1],d=s[2],h=s[3];this.active&&o(Oi(l,u,d,h),t)}this.dirty&&(this.dirty=!1,this.active&&this.lastEvent&&!this.options.isRenderPending()&&this.startRead())}}},{key:"reset",value:function(){this.rafId!==null&&cancelAnimationFrame(this.rafId),this.rafId=null,this.fence=null,this.readBuffer=null,this.dirty=!1}},{key:"kill",value:function(){this.killed=!0,this.rafId!==null&&cancelAnimationFrame(this.rafId),this.rafId=null;var t=this.options.gl;this.fence&&t.deleteSync(this.fence),this.fence=null,this.readBuffer&&t.deleteBuffer(this.readBuffer),this.readBuffer=null}}])})(),Kd=(function(){function e(a,t){re(this,e),this.key=a,this.size=t}return ne(e,null,[{key:"compare",value:function(t,r){return t.size>r.size?-1:t.size<r.size||t.key>r.key?1:-1}}])})(),xo=(function(){function e(){re(this,e),A(this,"width",0),A(this,"height",0),A(this,"cellSize",0),A(this,"columns",0),A(this,"rows",0),A(this,"cells",{})}return ne(e,[{key:"resizeAndClear",value:function(t,r){this.width=t.width,this.height=t.height,this.cellSize=r,this.columns=Math.ceil(t.width/r),this.rows=Math.ceil(t.height/r),this.cells={}}},{key:"getIndex",value:function(t){var r=Math.floor(t.x/this.cellSize),n=Math.floor(t.y/this.cellSize);return n*this.columns+r}},{key:"add",value:function(t,r,n){var o=new Kd(t,r),i=this.getIndex(n),s=this.cells[i];s||(s=[],this.cells[i]=s),s.push(o)}},{key:"organize",value:function(){for(var t in this.cells){var r=this.cells[t];r.sort(Kd.compare)}}},{key:"getLabelsToDisplay",value:function(t,r,n){var o=this.cellSize*this.cellSize,i=o/t/t,s=i*r/o,l=Math.ceil(s),u=[];if(n)for(var d=Math.max(0,Math.floor(n.x1/this.cellSize)),h=Math.min(this.columns-1,Math.floor(n.x2/this.cellSize)),p=Math.max(0,Math.floor(n.y1/this.cellSize)),c=Math.min(this.rows-1,Math.floor(n.y2/this.cellSize)),x=p;x<=c;x++)for(var v=d;v<=h;v++){var m=x*this.columns+v,g=this.cells[m];if(g)for(var b=0;b<Math.min(l,g.length);b++)u.push(g[b].key)}else for(var y in this.cells)for(var _=this.cells[y],T=0;T<Math.min(l,_.length);T++)u.push(_[T].key);return u}}])})();or=150,ir=50,Fx={both:0,node:1,label:2},Nx={over:0,above:1,below:2,auto:3},Yd=12,Ix=3,Mx=(function(){function e(a){re(this,e),A(this,"labelGrid",new xo),A(this,"edgeAnchorGrid",new xo),A(this,"displayedNodeLabels",new Set),A(this,"displayedEdgeLabels",new Set),A(this,"edgeLabelCandidates",[]),A(this,"renderedNodeLabels",new Set),A(this,"labelSizeCache",new Map),A(this,"framePassPoints",new Float32Array(0)),A(this,"labelsDirty",!0),this.internals=a}return ne(e,[{key:"resetFrame",value:function(){this.displayedNodeLabels=new Set,this.renderedNodeLabels=new Set,this.labelSizeCache.clear()}},{key:"clearEdgeLabels",value:function(){this.displayedEdgeLabels=new Set}},{key:"resetLabelGrid",value:function(){this.labelGrid=new xo,this.edgeAnchorGrid=new xo}},{key:"processWebGLLabels",value:function(t){for(var r,n=this.internals,o=n.labelProgram,i=n.primitives,s=n.nodeDataCache,l=(i==null||(r=i.nodes)===null||r===void 0||(r=r.label)===null||r===void 0||(r=r.font)===null||r===void 0?void 0:r.family)||"sans-serif",u=new Map,d=0,h=t.length;d<h;d++){var p=t[d],c=s[p];if(!(c.visibility==="hidden"||!c.label)){var x=c.labelFont||l,v=u.get(x);v?v.push(c.label):u.set(x,[c.label])}}var m=B(u),g;try{for(m.s();!(g=m.n()).done;){var b=le(g.value,2),y=b[0],_=b[1],T=ao(y),S=T.family,E=T.weight,w=T.style,k=o.registerFont(S,E,w);o.ensureGlyphsReady(_,k)}}catch(C){m.e(C)}finally{m.f()}}},{key:"measureNodeLabel",value:function(t){var r,n;if(!t.label)return{width:0,height:0,textHeight:0};var o=this.internals,i=o.labelProgram,s=o.primitives,l=(r=t.labelSize)!==null&&r!==void 0?r:14,u=t.labelFont||(s==null||(n=s.nodes)===null||n===void 0||(n=n.label)===null||n===void 0||(n=n.font)===null||n===void 0?void 0:n.family)||"sans-serif",d="".concat(t.label,"|").concat(l,"|").concat(u);if(this.labelSizeCache.has(d))return this.labelSizeCache.get(d);var h=ao(u),p=h.family,c=h.weight,x=h.style,v=i.registerFont(p,c,x),m=i.measureLabel(t.label,l,v);return this.labelSizeCache.set(d,m),m}},{key:"nodeLabelBox",value:function(t,r){var n,o,i,s,l;if(t.visibility==="hidden"||t.labelVisibility==="hidden")return null;var u=this.measureNodeLabel(t),d=u.width,h=u.height,p=u.textHeight;if(!d)return null;var c=(n=(o=this.internals.primitives)===null||o===void 0||(o=o.nodes)===null||o===void 0||(o=o.label)===null||o===void 0?void 0:o.margin)!==null&&n!==void 0?n:er,x=r+c,v=t.labelBackgroundColor?(i=t.labelBackgroundPadding)!==null&&i!==void 0?i:cs:0,m=d/2,g=h/2,b=m+v,y=g+v,_=p/2,T=0,S=0;switch((s=t.labelPosition)!==null&&s!==void 0?s:"right"){case"left":T=-(x+m);break;case"above":S=-(x+_);break;case"below":S=x+_;break;case"over":break;default:T=x+m}var E=(l=t.labelAngle)!==null&&l!==void 0?l:0,w=Gi({x:T,y:S},E),k=w.x,C=w.y,N=Math.abs(Math.cos(E)),R=Math.abs(Math.sin(E)),I=N*b+R*y,L=R*b+N*y;return{minX:k-I,maxX:k+I,minY:C-L,maxY:C+L}}},{key:"computeDisplayedNodeLabels",value:function(){var t=this.internals.getCameraState(),r=this.internals.getDimensions(),n=r.width,o=r.height,i=this.internals.viewportToFramedGraph({x:-or,y:-ir}),s=this.internals.viewportToFramedGraph({x:n+or,y:-ir}),l=this.internals.viewportToFramedGraph({x:-or,y:o+ir}),u=this.internals.viewportToFramedGraph({x:n+or,y:o+ir}),d=Math.min(i.x,s.x,l.x,u.x),h=Math.max(i.x,s.x,l.x,u.x),p=Math.min(i.y,s.y,l.y,u.y),c=Math.max(i.y,s.y,l.y,u.y),x=Xt({x:.5,y:.5,ratio:1,angle:0},{width:n,height:o},this.internals.getGraphDimensions(),this.internals.getStagePadding()),v=function(D){var G=qa(x,D);return{x:(1+G.x)*n/2,y:(1-G.y)*o/2}},m=v({x:d,y:p}),g=v({x:h,y:p}),b=v({x:d,y:c}),y=v({x:h,y:c}),_={x1:Math.min(m.x,g.x,b.x,y.x),y1:Math.min(m.y,g.y,b.y,y.y),x2:Math.max(m.x,g.x,b.x,y.x),y2:Math.max(m.y,g.y,b.y,y.y)},T=this.internals,S=T.settings,E=T.nodeDataCache,w=T.nodesWithForcedLabels,k=this.labelGrid.getLabelsToDisplay(t.ratio,S.labelDensity,_);Ji(k,w);for(var C=0,N=k.length;C<N;C++){var R=k[C],I=E[R];if(!this.displayedNodeLabels.has(R)&&!(I.visibility==="hidden"||I.labelVisibility==="hidden")&&I.label&&!(I.x<d||I.x>h||I.y<p||I.y>c)){var L=this.internals.framedGraphToViewport(I),P=L.x,z=L.y,M=this.internals.scaleSize(I.size);!Yt(I)&&M<S.labelRenderedSizeThreshold||P<-or-M||P>n+or+M||z<-ir-M||z>o+ir+M||this.displayedNodeLabels.add(R)}}}},{key:"buildFramePassPoints",value:function(){var t=this.internals,r=t.nodeDataCache,n=t.nodeDataTexture;if(!n)return{data:this.framePassPoints,count:0};var o=this.displayedNodeLabels.size*3;this.framePassPoints.length<o&&(this.framePassPoints=new Float32Array(o));var i=this.framePassPoints,s=0,l=B(this.displayedNodeLabels),u;try{for(l.s();!(u=l.n()).done;){var d,h,p=u.value,c=r[p];if(c){var x=n.getIndex(p);x<0||(i[s*3]=x,i[s*3+1]=(d=Ja[c.labelPosition||It.labelPosition])!==null&&d!==void 0?d:0,i[s*3+2]=(h=c.labelAngle)!==null&&h!==void 0?h:0,s++)}}}catch(v){l.e(v)}finally{l.f()}return{data:i,count:s}}},{key:"renderWebGLLabels",value:function(t,r){var n=this.internals,o=n.nodeDataCache,i=n.labelProgram,s=n.primitives,l=n.nodeDataTexture,u=[],d=B(this.displayedNodeLabels),h;try{for(d.s();!(h=d.n()).done;){var p=h.value;if(!this.renderedNodeLabels.has(p)){var c=o[p];r&&c.labelDepth!==r||(this.renderedNodeLabels.add(p),u.push(p))}}}catch(De){d.e(De)}finally{d.f()}if(u.length!==0){if(this.labelsDirty){for(var x,v,m,g=0,b=0,y=u.length;b<y;b++){var _=o[u[b]];g+=_.label.length}i.reallocate(g);for(var T=14,S=(x=s==null||(v=s.nodes)===null||v===void 0||(v=v.label)===null||v===void 0?void 0:v.margin)!==null&&x!==void 0?x:er,E=It.labelPosition,w=(s==null||(m=s.nodes)===null||m===void 0||(m=m.label)===null||m===void 0||(m=m.font)===null||m===void 0?void 0:m.family)||"sans-serif",k=new Map,C=0,N=0,R=u.length;N<R;N++){var I,L,P,z,M=u[N],F=o[M],D=F.labelFont||w,G=k.get(D);if(G===void 0){var W=ao(D),$=W.family,J=W.weight,X=W.style;G=i.registerFont($,J,X),k.set(D,G)}var Z={text:F.label,x:F.x,y:F.y,size:(I=F.labelSize)!==null&&I!==void 0?I:T,color:F.labelColor,nodeSize:F.size,margin:S,position:(L=F.labelPosition)!==null&&L!==void 0?L:E,hidden:!1,forceLabel:Yt(F),type:"default",zIndex:(P=F.zIndex)!==null&&P!==void 0?P:0,parentType:"node",parentKey:M,fontKey:G,labelAngle:(z=F.labelAngle)!==null&&z!==void 0?z:0,nodeIndex:l.getIndex(M)},$e=i.processLabel(M,C,Z);C+=$e}i.invalidateBuffers()}i.render(t)}}},{key:"renderBackdrops",value:function(t,r){var n=this.internals,o=n.backdropProgram,i=n.nodeDataCache,s=n.nodesWithBackdrop,l=n.attachmentManager,u=n.pixelRatio,d=n.nodeDataTexture,h=[],p=B(s),c;try{for(p.s();!(c=p.n()).done;){var x,v=c.value,m=i[v];if(!(!m||m.visibility==="hidden")&&!(r&&m.depth!==r)){var g=(x=d?.getIndex(v))!==null&&x!==void 0?x:-1;g<0||h.push({key:v,nodeIndex:g})}}}catch(ea){p.e(ea)}finally{p.f()}if(h.length!==0){o.reallocate(h.length);for(var b=0;b<h.length;b++){var y,_,T,S,E,w,k,C,N=h[b],R=N.key,I=N.nodeIndex,L=i[R],P=this.displayedNodeLabels.has(R),z=P?this.measureNodeLabel(L):{width:0,height:0,textHeight:0},M=z.textHeight,F=z.width,D=z.height,G=0,W=0;if(P&&L.labelAttachment&&l){var $=l.getEntry(R,L.labelAttachment);if($){var J=L.labelAttachmentPlacement||"below";if(J==="below"||J==="above"){var X=$.height/u;D+=X+Jt,F=Math.max(F,$.width/u),W=J==="below"?(X+Jt)/2:-(X+Jt)/2}else{var Z=$.width/u;F+=Z+Jt,D=Math.max(D,$.height/u),G=J==="right"?(Z+Jt)/2:-(Z+Jt)/2}}}var $e=L.backdropColor?Kt(L.backdropColor):[255,255,255,255],De=L.backdropShadowColor?Kt(L.backdropShadowColor):[0,0,0,128],Ve=$e.map(function(ea){return ea/255}),Ot=De.map(function(ea){return ea/255}),Rt=(y=L.backdropShadowBlur)!==null&&y!==void 0?y:12,ur=(_=L.backdropPadding)!==null&&_!==void 0?_:6,dr=L.backdropBorderColor?Kt(L.backdropBorderColor):[0,0,0,0],Mc=dr.map(function(ea){return ea/255}),zc=(T=L.backdropBorderWidth)!==null&&T!==void 0?T:0,Gc=(S=L.backdropCornerRadius)!==null&&S!==void 0?S:0,Fs=(E=L.backdropLabelPadding)!==null&&E!==void 0?E:-1,Bc=Fs<0?ur:Fs,Oc=(w=Fx[(k=L.backdropArea)!==null&&k!==void 0?k:"both"])!==null&&w!==void 0?w:0,Uc={key:R,nodeIndex:I,label:L.label,labelWidth:F,labelHeight:D,textHeight:M,type:"default",position:L.labelPosition||It.labelPosition,labelAngle:(C=L.labelAngle)!==null&&C!==void 0?C:0,backdropColor:Ve,backdropShadowColor:Ot,backdropShadowBlur:Rt,backdropPadding:ur,backdropBorderColor:Mc,backdropBorderWidth:zc,backdropCornerRadius:Gc,backdropLabelPadding:Bc,backdropArea:Oc,labelBoxOffset:[G,W]};o.processBackdrop(b,Uc)}o.invalidateBuffers(),o.render(t)}}},{key:"renderLabelBackgrounds",value:function(t,r){var n=this.internals,o=n.labelBackgroundProgram,i=n.nodeDataCache,s=n.nodeDataTexture,l=Be.nodeLabel.writesPickingThisFrame(this.internals),u=[],d=B(this.displayedNodeLabels),h;try{for(d.s();!(h=d.n()).done;){var p=h.value,c=i[p];!c||c.visibility==="hidden"||r&&c.labelDepth!==r||!l&&!c.labelBackgroundColor||u.push(p)}}catch(I){d.e(I)}finally{d.f()}if(u.length!==0){o.reallocate(u.length);for(var x=0;x<u.length;x++){var v,m,g,b,y=u[x],_=i[y],T=(v=s?.getIndex(y))!==null&&v!==void 0?v:-1;if(!(T<0)){var S=this.measureNodeLabel(_),E=S.width,w=S.height,k=S.textHeight,C=Ta(this.internals.pickingState,"nodeLabel",y)||Ta(this.internals.pickingState,"node",y),N=_.labelBackgroundColor?lt(_.labelBackgroundColor):lt("transparent"),R={nodeIndex:T,id:ja(C),color:N,labelWidth:E,labelHeight:w,textHeight:k,positionMode:(m=Ja[_.labelPosition||It.labelPosition])!==null&&m!==void 0?m:0,labelAngle:(g=_.labelAngle)!==null&&g!==void 0?g:0,padding:(b=_.labelBackgroundPadding)!==null&&b!==void 0?b:cs};o.processLabelBackground(x,R)}}o.invalidateBuffers(),o.render(t)}}},{key:"cacheAttachments",value:function(t){var r=this.internals,n=r.attachmentManager,o=r.pixelRatio,i=r.nodeDataCache,s=r.nodesWithBackdrop,l=r.graph;if(n){var u=B(s),d;try{for(u.s();!(d=u.n()).done;){var h=d.value;if(this.displayedNodeLabels.has(h)){var p=i[h];if(!(!p||p.visibility==="hidden")&&!(t&&p.depth!==t)&&p.labelAttachment){var c=l.getNodeAttributes(h),x=this.measureNodeLabel(p),v=x.width,m=x.height,g={node:h,attributes:c,pixelRatio:o,labelWidth:v,labelHeight:m};n.renderAttachment(h,p.labelAttachment,g)}}}}catch(b){u.e(b)}finally{u.f()}n.regenerateAtlas()}}},{key:"renderAttachments",value:function(t,r){var n=this.internals,o=n.attachmentManager,i=n.attachmentProgram,s=n.nodeDataCache,l=n.nodesWithBackdrop,u=n.pixelRatio,d=n.nodeDataTexture;if(!(!o||!i)){var h=0;i.reallocateAttachments(l.size);var p=B(l),c;try{for(p.s();!(c=p.n()).done;){var x,v,m,g,b=c.value;if(this.displayedNodeLabels.has(b)){var y=s[b];if(!(!y||y.visibility==="hidden")&&!(r&&y.labelDepth!==r)&&y.labelAttachment){var _=o.getEntry(b,y.labelAttachment);if(_){var T=(x=d?.getIndex(b))!==null&&x!==void 0?x:-1;if(!(T<0)){var S=this.measureNodeLabel(y),E=S.width,w=S.height,k=S.textHeight,C=(v=fd[y.labelAttachmentPlacement||"below"])!==null&&v!==void 0?v:0;i.processAttachment(h,{nodeIndex:T,atlasX:_.x,atlasY:_.y,atlasW:_.width,atlasH:_.height,attachWidth:_.width/u,attachHeight:_.height/u,positionMode:(m=Ja[y.labelPosition||It.labelPosition])!==null&&m!==void 0?m:0,attachmentPlacement:C,labelWidth:E,labelHeight:w,textHeight:k,labelAngle:(g=y.labelAngle)!==null&&g!==void 0?g:0}),h++}}}}}}catch(N){p.e(N)}finally{p.f()}h!==0&&(i.reallocateAttachments(h),o.bindTexture($r),i.invalidateBuffers(),i.render(t))}}},{key:"computeDisplayedEdgeLabels",value:function(){var t=this.internals,r=t.graph,n=t.stateManager,o=t.settings,i=t.edgesWithForcedLabels,s=n.getHighlightedNodes(),l=o.edgeLabelAnchors==="allNodes"?new Set(this.edgeAnchorGrid.getLabelsToDisplay(this.internals.getCameraState().ratio,o.labelDensity)):this.displayedNodeLabels,u=n.hovered,d=Px({graph:r,hoveredNode:u?.kind==="node"?u.key:null,displayedNodeLabels:l,highlightedNodes:s});Ji(d,i),this.edgeLabelCandidates=d,this.displayedEdgeLabels=new Set}},{key:"filterEdgeLabelsForDepth",value:function(t){for(var r=this.internals,n=r.graph,o=r.nodeDataCache,i=r.edgeDataCache,s=[],l=new Set,u=0,d=this.edgeLabelCandidates.length;u<d;u++){var h=this.edgeLabelCandidates[u];if(!l.has(h)){l.add(h);var p=n.extremities(h),c=o[p[0]],x=o[p[1]],v=i[h];!v||!c||!x||v.visibility==="hidden"||v.labelVisibility==="hidden"||c.visibility==="hidden"||x.visibility==="hidden"||t&&v.labelDepth!==t||v.label&&s.push(h)}}return s}},{key:"renderEdgeLabels",value:function(t,r){var n=this.internals,o=n.graph,i=n.nodeDataCache,s=n.edgeDataCache,l=n.primitives,u=n.edgeLabelProgram,d=n.nodeDataTexture,h=n.edgeDataTexture;if(u){var p=this.filterEdgeLabelsForDepth(r),c=B(p),x;try{for(c.s();!(x=c.n()).done;){var v=x.value;this.displayedEdgeLabels.add(v)}}catch(Z){c.e(Z)}finally{c.f()}if(p.length!==0){if(this.labelsDirty){var m,g,b=0,y=B(p),_;try{for(y.s();!(_=y.n()).done;){var T=_.value;b+=s[T].label.length}}catch(Z){y.e(Z)}finally{y.f()}u.reallocate(b);var S=(m=l==null||(g=l.edges)===null||g===void 0||(g=g.label)===null||g===void 0?void 0:g.margin)!==null&&m!==void 0?m:5,E="over",w=0,k=B(p),C;try{for(k.s();!(C=k.n()).done;){var N,R,I=C.value,L=o.extremities(I),P=L[0],z=L[1],M=i[P],F=i[z],D=s[I],G=d.getIndex(P),W=d.getIndex(z),$=h.getIndex(I),J={text:D.label,x:(M.x+F.x)/2,y:(M.y+F.y)/2,size:Yd,color:D.labelColor,nodeSize:0,nodeIndex:-1,margin:S,position:(N=D.labelPosition)!==null&&N!==void 0?N:E,hidden:!1,forceLabel:Yt(D),type:"default",zIndex:(R=D.zIndex)!==null&&R!==void 0?R:0,parentType:"edge",parentKey:I,fontKey:"",labelAngle:0,sourceX:M.x,sourceY:M.y,targetX:F.x,targetY:F.y,sourceSize:M.size,targetSize:F.size,sourceShape:M.shape||"circle",targetShape:F.shape||"circle",edgeSize:D.size,offset:0,edgeAttributes:D,sourceNodeIndex:G,targetNodeIndex:W,edgeIndex:$},X=u.processEdgeLabel(I,w,J);w+=X}}catch(Z){k.e(Z)}finally{k.f()}u.invalidateBuffers()}u.render(t)}}}},{key:"renderEdgeLabelBackgrounds",value:function(t,r){var n,o,i=this.internals,s=i.edgeLabelBackgroundProgram,l=i.edgeLabelProgram,u=i.edgeDataCache,d=i.primitives,h=i.edgeDataTexture;if(!(!h||!l||!s)){var p=Be.edgeLabel.writesPickingThisFrame(this.internals),c=(n=d==null||(o=d.edges)===null||o===void 0||(o=o.label)===null||o===void 0?void 0:o.margin)!==null&&n!==void 0?n:5,x="over",v=this.filterEdgeLabelsForDepth(r),m=[],g=B(v),b;try{for(g.s();!(b=g.n()).done;){var y=b.value;!p&&!u[y].labelBackgroundColor||m.push(y)}}catch(M){g.e(M)}finally{g.f()}if(m.length!==0){s.reallocate(m.length);for(var _=0;_<m.length;_++){var T,S,E,w=m[_],k=u[w],C=k.label,N=l.measureLabelAtlasWidth(C),R=(T=k.labelPosition)!==null&&T!==void 0?T:x,I=typeof R=="string"&&(S=Nx[R])!==null&&S!==void 0?S:0,L=Ta(this.internals.pickingState,"edgeLabel",w)||Ta(this.internals.pickingState,"edge",w),P=k.labelBackgroundColor?lt(k.labelBackgroundColor):lt("transparent"),z={edgeIndex:h.getIndex(w),baseFontSize:Yd,totalTextWidth:N,positionMode:I,margin:c,padding:(E=k.labelBackgroundPadding)!==null&&E!==void 0?E:Ix,color:P,id:ja(L),edgeAttributes:k};s.processEdgeLabelBackground(_,w,z)}s.invalidateBuffers(),s.render(t)}}}}])})(),zx=(function(){function e(a,t,r,n){re(this,e),A(this,"nodeStates",new Map),A(this,"edgeStates",new Map),A(this,"hovered",null),A(this,"dirtyNodes",new Set),A(this,"dirtyEdges",new Set),A(this,"graphStateChanged",!1),A(this,"graphStateFlagsDirty",!1),this.scheduleRefresh=a,this.customNodeStateDefaults=t,this.customEdgeStateDefaults=r,this.customGraphStateDefaults=n,this.graphState=qi(n)}return ne(e,[{key:"getNodeState",value:function(t){t=""+t;var r=this.nodeStates.get(t);return r||(r=Pu(this.customNodeStateDefaults),this.nodeStates.set(t,r)),r}},{key:"getEdgeState",value:function(t){t=""+t;var r=this.edgeStates.get(t);return r||(r=Fu(this.customEdgeStateDefaults),this.edgeStates.set(t,r)),r}},{key:"getGraphState",value:function(){return this.flushGraphStateFlags(),this.graphState}},{key:"getHighlightedNodes",value:function(){var t=new Set,r=B(this.nodeStates),n;try{for(r.s();!(n=r.n()).done;){var o=le(n.value,2),i=o[0],s=o[1];s.isHighlighted&&t.add(i)}}catch(l){r.e(l)}finally{r.f()}return t}},{key:"setNodeState",value:function(t,r){t=""+t;var n=this.getNodeState(t);if(Ya(n,r)){var o=O(O({},n),r);this.nodeStates.set(t,o),this.dirtyNodes.add(t),this.updateHoveredNodeTracking(t,n,o),this.graphStateFlagsDirty=!0,this.scheduleRefresh()}}},{key:"setEdgeState",value:function(t,r){t=""+t;var n=this.getEdgeState(t);if(Ya(n,r)){var o=O(O({},n),r);this.edgeStates.set(t,o),this.dirtyEdges.add(t),this.updateHoveredEdgeTracking(t,n,o),this.graphStateFlagsDirty=!0,this.scheduleRefresh()}}},{key:"setGraphState",value:function(t){if(Ya(this.graphState,t)){var r=O(O({},this.graphState),t);r.isIdle=!r.isPanning&&!r.isZooming&&!r.isDragging,this.graphState=r,this.graphStateChanged=!0,this.scheduleRefresh()}}},{key:"setNodesState",value:function(t,r){var n=!1,o=B(t),i;try{for(o.s();!(i=o.n()).done;){var s=i.value;s=""+s;var l=this.getNodeState(s);if(Ya(l,r)){var u=O(O({},l),r);this.nodeStates.set(s,u),this.dirtyNodes.add(s),this.updateHoveredNodeTracking(s,l,u),n=!0}}}catch(d){o.e(d)}finally{o.f()}n&&(this.graphStateFlagsDirty=!0,this.scheduleRefresh())}},{key:"setEdgesState",value:function(t,r){var n=!1,o=B(t),i;try{for(o.s();!(i=o.n()).done;){var s=i.value;s=""+s;var l=this.getEdgeState(s);if(Ya(l,r)){var u=O(O({},l),r);this.edgeStates.set(s,u),this.dirtyEdges.add(s),this.updateHoveredEdgeTracking(s,l,u),n=!0}}}catch(d){o.e(d)}finally{o.f()}n&&(this.graphStateFlagsDirty=!0,this.scheduleRefresh())}},{key:"removeNode",value:function(t){this.nodeStates.delete(t),this.dirtyNodes.delete(t),this.clearHoveredFor("node",t)}},{key:"removeEdge",value:function(t){this.edgeStates.delete(t),this.dirtyEdges.delete(t),this.clearHoveredFor("edge",t)}},{key:"pruneNodes",value:function(t){var r=B(this.nodeStates.keys()),n;try{for(r.s();!(n=r.n()).done;){var o=n.value;t(o)||this.removeNode(o)}}catch(i){r.e(i)}finally{r.f()}}},{key:"pruneEdges",value:function(t){var r=B(this.edgeStates.keys()),n;try{for(r.s();!(n=r.n()).done;){var o=n.value;t(o)||this.removeEdge(o)}}catch(i){r.e(i)}finally{r.f()}}},{key:"clearNodes",value:function(){this.nodeStates.clear(),this.dirtyNodes.clear(),this.clearHoveredForKinds(ws("node"))}},{key:"clearEdges",value:function(){this.edgeStates.clear(),this.dirtyEdges.clear(),this.clearHoveredForKinds(ws("edge"))}},{key:"resetGraphState",value:function(){this.graphState=qi(this.customGraphStateDefaults),this.graphStateChanged=!1,this.graphStateFlagsDirty=!1}},{key:"clearDirtyTracking",value:function(){this.dirtyNodes.clear(),this.dirtyEdges.clear(),this.graphStateChanged=!1}},{key:"setHovered",value:function(t){this.hovered=t}},{key:"clearHoveredFor",value:function(t,r){this.hovered&&this.hovered.key===r&&ws(t).includes(this.hovered.kind)&&(this.hovered=null)}},{key:"clearHoveredForKinds",value:function(t){this.hovered&&t.includes(this.hovered.kind)&&(this.hovered=null)}},{key:"updateGraphStateFromNodes",value:function(){var t,r=!1,n=!1,o=!1,i=B(this.nodeStates),s;try{for(i.s();!(s=i.n()).done;){var l=le(s.value,2),u=l[1];if(u.isHovered&&(r=!0),u.isHighlighted&&(n=!0),u.isDragged&&(o=!0),r&&n&&o)break}}catch(h){i.e(h)}finally{i.f()}!r&&((t=this.hovered)===null||t===void 0?void 0:t.kind)==="edge"&&(r=!0);var d=!this.graphState.isPanning&&!this.graphState.isZooming&&!o;(this.graphState.hasHovered!==r||this.graphState.hasHighlighted!==n||this.graphState.isDragging!==o||this.graphState.isIdle!==d)&&(this.graphStateChanged=!0),this.graphState=O(O({},this.graphState),{},{hasHovered:r,hasHighlighted:n,isDragging:o,isIdle:d})}},{key:"updateGraphStateFromEdges",value:function(){var t,r=((t=this.hovered)===null||t===void 0?void 0:t.kind)==="node";if(!r){var n=B(this.edgeStates),o;try{for(n.s();!(o=n.n()).done;){var i=le(o.value,2),s=i[1];if(s.isHovered){r=!0;break}}}catch(l){n.e(l)}finally{n.f()}}this.graphState.hasHovered!==r&&(this.graphStateChanged=!0),this.graphState=O(O({},this.graphState),{},{hasHovered:r})}},{key:"flushGraphStateFlags",value:function(){this.graphStateFlagsDirty&&(this.updateGraphStateFromNodes(),this.updateGraphStateFromEdges(),this.graphStateFlagsDirty=!1)}},{key:"updateHoveredNodeTracking",value:function(t,r,n){var o;if(r.isHovered!==n.isHovered)if(n.isHovered){var i;if(((i=this.hovered)===null||i===void 0?void 0:i.kind)==="node"&&this.hovered.key!==t){var s=this.hovered.key,l=this.getNodeState(s);this.nodeStates.set(s,O(O({},l),{},{isHovered:!1})),this.dirtyNodes.add(s)}this.hovered={kind:"node",key:t}}else((o=this.hovered)===null||o===void 0?void 0:o.kind)==="node"&&this.hovered.key===t&&(this.hovered=null)}},{key:"updateHoveredEdgeTracking",value:function(t,r,n){var o;if(r.isHovered!==n.isHovered)if(n.isHovered){var i;if(((i=this.hovered)===null||i===void 0?void 0:i.kind)==="edge"&&this.hovered.key!==t){var s=this.hovered.key,l=this.getEdgeState(s);this.edgeStates.set(s,O(O({},l),{},{isHovered:!1})),this.dirtyEdges.add(s)}this.hovered={kind:"edge",key:t}}else((o=this.hovered)===null||o===void 0?void 0:o.kind)==="edge"&&this.hovered.key===t&&(this.hovered=null)}}])})(),Zd=1,Qd=2,Jd=3,ef=4,Gx=(function(e){function a(t,r){var n,o,i,s,l,u=arguments.length>2&&arguments[2]!==void 0?arguments[2]:{};re(this,a),l=_e(this,a),A(l,"nodeReducer",null),A(l,"edgeReducer",null),A(l,"stageCanvas",null),A(l,"mouseLayer",null),A(l,"gestureHint",null),A(l,"extraElements",{}),A(l,"webGLContext",null),A(l,"pickingFrameBuffer",null),A(l,"pickingTexture",null),A(l,"pickingDepthBuffer",null),A(l,"activeListeners",{}),A(l,"nodeVariableEntries",[]),A(l,"edgeVariableEntries",[]),A(l,"edgePathsByName",new Map),A(l,"nodeProgramIndex",{}),A(l,"edgeProgramIndex",{}),A(l,"edgeTextureIndexCache",{}),A(l,"nodeGraphCoords",{}),A(l,"nodeExtent",{x:[0,1],y:[0,1]}),A(l,"matrix",st()),A(l,"invMatrix",st()),A(l,"correctionRatio",1),A(l,"frameId",0),A(l,"customBBox",null),A(l,"gpuTimerExt",void 0),A(l,"activeGpuTimerQuery",null),A(l,"pendingGpuTimerQueries",[]),A(l,"normalizationFunction",Jn({x:[0,1],y:[0,1]})),A(l,"graphToViewportRatio",1),A(l,"pickingState",cx()),A(l,"prevNodeVisibilities",{}),A(l,"width",0),A(l,"height",0),A(l,"autoRescaleFrozen",!1),A(l,"stylesDeclaration",null),A(l,"resolvedStageStyle",{}),A(l,"renderFrame",null),A(l,"contextLost",!1),A(l,"pendingProcess","full"),A(l,"needToRefreshState",!1),A(l,"checkEdgesEventsFrame",null),A(l,"edgeStyleAnalysis",{dependency:"static",xAttribute:null,yAttribute:null}),A(l,"depthLayers",K(Vn)),A(l,"customLayerPrograms",new Map),A(l,"nodeShapeSlug",null),A(l,"sdfAtlas",null),A(l,"depthRanges",{nodes:{},edges:{}}),A(l,"nodeBaseDepth",{}),A(l,"edgeBaseDepth",{});var d=u.primitives,h=u.styles,p=u.settings,c=p===void 0?{}:p,x=u.nodeReducer,v=u.edgeReducer,m=u.customNodeState,g=u.customEdgeState,b=u.customGraphState;l.stateManager=new zx(function(){return l.scheduleStateRefresh()},m,g,b);var y=d??Mu;l.stylesDeclaration=h?{nodes:(n=h.nodes)!==null&&n!==void 0?n:Kn.nodes,edges:(o=h.edges)!==null&&o!==void 0?o:Kn.edges,stage:h.stage}:Kn,l.nodeReducer=x??null,l.edgeReducer=v??null;var _=ji(l.stylesDeclaration.nodes);l.nodeReducer&&(_.dependency="graph-state"),l.edgeStyleAnalysis=ji(l.stylesDeclaration.edges),l.edgeReducer&&(l.edgeStyleAnalysis.dependency="graph-state"),l.stylesDeclaration.stage&&(l.resolvedStageStyle=Qi(l.stylesDeclaration.stage,l.stateManager.graphState));var T=Vu(c);if(to(T),T.enableNodeDrag){var S=_.xAttribute,E=_.yAttribute;if((!S||!E)&&!T.dragPositionToAttributes)throw new Error('Sigma: `enableNodeDrag` is true but position attribute names could not be inferred from styles. Either use attribute bindings for x/y in your node styles (e.g. `x: { attribute: "x" }`), or provide a `dragPositionToAttributes` setting.')}if(Hu(t),!(r instanceof HTMLElement))throw new Error("Sigma: container should be an html element.");l.container=r,l.edgeGroups=new fx(t,function(F,D){for(var G=0;G<F.length;G++){var W=l.stateManager.getEdgeState(F[G]);W.parallelIndex=G,W.parallelCount=D}});var w=new dx(t,l.viewportToGraph.bind(l),l.setNodesState.bind(l),function(F,D){return l.emit(F,D)});if(l.depthLayers=(i=y.depthLayers)!==null&&i!==void 0?i:K(Vn),!(h!=null&&h.nodes)&&!Hn.every(function(F){return l.depthLayers.includes(F)}))throw new Error("Sigma: depthLayers must include ".concat(Hn.join(", ")," for the built-in node styles."));if(!(h!=null&&h.edges)&&!$n.every(function(F){return l.depthLayers.includes(F)}))throw new Error("Sigma: depthLayers must include ".concat($n.join(", ")," for the built-in edge styles."));l.itemBuckets={nodes:new _s(l.depthLayers),edges:new _s(l.depthLayers)},l.initWebGLContext(),l.mouseLayer=Za("div",{position:"absolute",touchAction:"none",userSelect:"none"},{class:"sigma-mouse"}),l.container.appendChild(l.mouseLayer),l.resolvedStageStyle.background&&(l.container.style.backgroundColor=l.resolvedStageStyle.background),l.resolvedStageStyle.cursor&&(l.container.style.cursor=l.resolvedStageStyle.cursor);var k=new Id(l.webGLContext),C=new Ss(l.webGLContext,{channels:1}),N=new Md(l.webGLContext),R=new Ss(l.webGLContext,{channels:4}),I=l.webGLContext,L=new Lx({gl:I,getFrameBuffer:function(){return l.pickingFrameBuffer},getPixelRatio:function(){return l.internals.pixelRatio},getDownSizingRatio:function(){return l.internals.settings.pickingDownSizingRatio},isRenderPending:function(){return l.renderFrame!==null},onIndex:function(D,G){var W;return nf(l.internals,(W=l.pickingState.lookup[D])!==null&&W!==void 0?W:null,G)}}),P=l.initPrograms(y,T),z=y==null||(s=y.nodes)===null||s===void 0?void 0:s.labelAttachments,M=null;return z&&Object.keys(z).length>0&&(M=new Nd(I,z,function(){return l.scheduleRender()})),l.internals=O(O({nodeDataCache:{},edgeDataCache:{},nodesWithForcedLabels:new Set,nodesWithBackdrop:new Set,edgesWithForcedLabels:new Set,settings:T,primitives:y,pixelRatio:zr(),graph:t,stateManager:l.stateManager,dragManager:w,hoverResolver:L,nodeStyleAnalysis:_,pickingState:l.pickingState},P),{},{attachmentManager:M,nodeDataTexture:k,nodeFrameTexture:C,edgeDataTexture:N,edgeFrameTexture:R,getDimensions:function(){return l.getDimensions()},getGraphDimensions:function(){return l.getGraphDimensions()},getStagePadding:function(){return l.getStagePadding()},getCameraState:function(){return l.camera.getState()},getHitAtPosition:function(D){return l.getHitAtPosition(D)},setNodeState:function(D,G){return l.setNodeState(D,G)},setEdgeState:function(D,G){return l.setEdgeState(D,G)},updateContainerCursor:function(){return l.updateContainerCursor()},scheduleRefresh:function(){return l.scheduleRefresh()},viewportToFramedGraph:function(D){return l.viewportToFramedGraph(D)},viewportToGraph:function(D){return l.viewportToGraph(D)},framedGraphToViewport:function(D){return l.framedGraphToViewport(D)},scaleSize:function(D){return l.scaleSize(D)},emit:function(D,G){return l.emit(D,G)}}),l.labelRenderer=new Mx(l.internals),l.resize(),l.initializeWebGLLabels(),l.camera=new Od,l.bindCameraHandlers(),l.mouseCaptor=new ix(l.mouseLayer,l),l.mouseCaptor.setSettings(l.internals.settings),l.touchCaptor=new ux(l.mouseLayer,l),l.touchCaptor.setSettings(l.internals.settings),l.bindEventHandlers(),l.bindGraphHandlers(),l.handleSettingsUpdate(),l.refresh(),l}return Se(a,e),ne(a,[{key:"initializeWebGLLabels",value:function(){this.sdfAtlas=new xa,this.sdfAtlas.registerFont({family:"sans-serif",weight:"normal",style:"normal"})}},{key:"resetWebGLTexture",value:function(){var r=this.webGLContext;if(!this.pickingFrameBuffer)return this;var n=Math.ceil(this.width*this.internals.pixelRatio/this.internals.settings.pickingDownSizingRatio),o=Math.ceil(this.height*this.internals.pixelRatio/this.internals.settings.pickingDownSizingRatio);r.bindFramebuffer(r.FRAMEBUFFER,this.pickingFrameBuffer),this.pickingTexture&&r.deleteTexture(this.pickingTexture);var i=r.createTexture();i&&(r.bindTexture(r.TEXTURE_2D,i),r.texImage2D(r.TEXTURE_2D,0,r.RGBA,n,o,0,r.RGBA,r.UNSIGNED_BYTE,null),r.texParameteri(r.TEXTURE_2D,r.TEXTURE_MIN_FILTER,r.NEAREST),r.texParameteri(r.TEXTURE_2D,r.TEXTURE_MAG_FILTER,r.NEAREST),r.framebufferTexture2D(r.FRAMEBUFFER,r.COLOR_ATTACHMENT0,r.TEXTURE_2D,i,0),this.pickingTexture=i),this.pickingDepthBuffer&&r.deleteRenderbuffer(this.pickingDepthBuffer);var s=r.createRenderbuffer();return s&&(r.bindRenderbuffer(r.RENDERBUFFER,s),r.renderbufferStorage(r.RENDERBUFFER,r.DEPTH_COMPONENT16,n,o),r.framebufferRenderbuffer(r.FRAMEBUFFER,r.DEPTH_ATTACHMENT,r.RENDERBUFFER,s),this.pickingDepthBuffer=s),r.bindFramebuffer(r.FRAMEBUFFER,null),this}},{key:"bindCameraHandlers",value:function(){var r=this;return this.activeListeners.camera=function(){r.refreshMatrices(),r.labelRenderer.labelsDirty=!0,r.scheduleRender()},this.activeListeners.cameraAnimationStart=function(n){var o=n.from,i=n.to;o.ratio!==i.ratio&&r.stateManager.setGraphState({isZooming:!0})},this.activeListeners.cameraAnimationEnd=function(){r.stateManager.setGraphState({isZooming:!1})},this.camera.on("updated",this.activeListeners.camera),this.camera.on("animationStart",this.activeListeners.cameraAnimationStart),this.camera.on("animationEnd",this.activeListeners.cameraAnimationEnd),this}},{key:"unbindCameraHandlers",value:function(){return this.camera.removeListener("updated",this.activeListeners.camera),this.camera.removeListener("animationStart",this.activeListeners.cameraAnimationStart),this.camera.removeListener("animationEnd",this.activeListeners.cameraAnimationEnd),this}},{key:"getHitAtPosition",value:function(r){var n;if(this.contextLost)return null;var o=this.webGLContext;o.bindFramebuffer(o.FRAMEBUFFER,this.pickingFrameBuffer);var i=cu(o,this.pickingFrameBuffer,r.x,r.y,this.internals.pixelRatio,this.internals.settings.pickingDownSizingRatio),s=Oi.apply(void 0,K(i));return(n=this.pickingState.lookup[s])!==null&&n!==void 0?n:null}},{key:"bindEventHandlers",value:function(){return bx(this.internals,this.mouseCaptor,this.touchCaptor,this.activeListeners),this}},{key:"bindGraphHandlers",value:function(){return yx({graph:this.internals.graph,edgeGroups:this.edgeGroups,addNode:this.addNode.bind(this),updateNode:this.updateNode.bind(this),removeNode:this.removeNode.bind(this),addEdge:this.addEdge.bind(this),updateEdge:this.updateEdge.bind(this),removeEdge:this.removeEdge.bind(this),clearEdgeState:this.clearEdgeState.bind(this),clearNodeState:this.clearNodeState.bind(this),clearEdgeIndices:this.clearEdgeIndices.bind(this),clearNodeIndices:this.clearNodeIndices.bind(this),refresh:this.refresh.bind(this)},this.activeListeners),this}},{key:"unbindGraphHandlers",value:function(){_x(this.internals.graph,this.activeListeners)}},{key:"getNodeShapeId",value:function(r){return this.internals.nodeShapeMap&&this.internals.nodeGlobalShapeIds&&r.shape&&r.shape in this.internals.nodeShapeMap?this.internals.nodeGlobalShapeIds[this.internals.nodeShapeMap[r.shape]]:Wr(r.shape||"circle")}},{key:"processNodes",value:function(){var r=this,n=this.internals.graph,o=this.internals.settings,i=this.getDimensions(),s=o.autoRescale,l=o.autoRescaleContent,u=this.nodeExtent;if(s===!1){var d=i.width,h=i.height;u={x:[-d/2,d/2],y:[-h/2,h/2]}}else(s!=="once"||!this.autoRescaleFrozen)&&(u=this.computeNodeExtent(),l!=="positions"&&!this.customBBox&&(u=wx({extent:u,coords:this.nodeGraphCoords,nodeData:this.internals.nodeDataCache,dimensions:i,stagePadding:this.getStagePadding(),zoomToSizeRatioFunction:o.zoomToSizeRatioFunction,itemSizesReference:o.itemSizesReference,fitLabels:l==="labels",nodeLabelBox:function(W,$){return r.labelRenderer.nodeLabelBox(W,$)}})),s==="once"&&(this.autoRescaleFrozen=!0));this.nodeExtent=u,this.normalizationFunction=Jn(this.customBBox||this.nodeExtent);var p=new Od,c=Xt(p.getState(),i,this.getGraphDimensions(),this.getStagePadding());this.labelRenderer.labelGrid.resizeAndClear(i,o.labelGridCellSize),this.labelRenderer.edgeAnchorGrid.resizeAndClear(i,o.labelGridCellSize);var x=o.renderEdgeLabels&&o.edgeLabelAnchors==="allNodes",v=!1;Es(this.pickingState,"node");for(var m=n.nodes(),g=0,b=m.length;g<b;g++){var y=m[g],_=this.internals.nodeDataCache[y],T=this.nodeGraphCoords[y];_.x=T.x,_.y=T.y,this.normalizationFunction.applyTo(_),_.visibility!==this.prevNodeVisibilities[y]&&(v=!0),typeof _.label=="string"&&_.visibility!=="hidden"&&_.labelVisibility!=="hidden"&&this.labelRenderer.labelGrid.add(y,_.size,this.framedGraphToViewport(_,{matrix:c})),x&&_.visibility!=="hidden"&&this.labelRenderer.edgeAnchorGrid.add(y,_.size,this.framedGraphToViewport(_,{matrix:c}))}this.labelRenderer.labelGrid.organize(),this.labelRenderer.edgeAnchorGrid.organize(),this.nodeProgram.reallocate(m.length);var S=0;this.depthRanges.nodes={},this.nodeBaseDepth={};var E=this.internals.nodeDataCache,w=B(this.depthLayers),k;try{for(w.s();!(k=w.n()).done;){var C=k.value,N=this.itemBuckets.nodes.getSorted(C,function(G){return E[G].zIndex});if(N.length!==0){this.depthRanges.nodes[C]=[{offset:S,count:N.length}];var R=B(N),I;try{for(R.s();!(I=R.n()).done;){var L=I.value;this.nodeBaseDepth[L]=C,this.nodeProgram.allocateNode(L),Vd(this.pickingState,"node",L),this.addNodeToProgram(L,S++)}}catch(G){R.e(G)}finally{R.f()}}}}catch(G){w.e(G)}finally{w.f()}this.nodeProgram.invalidateBuffers();for(var P=0,z=m.length;P<z;P++)this.prevNodeVisibilities[m[P]]=this.internals.nodeDataCache[m[P]].visibility;this.labelRenderer.processWebGLLabels(m);var M=B(this.customLayerPrograms.values()),F;try{for(M.s();!(F=M.n()).done;){var D=F.value.program;D.cacheData&&D.cacheData()}}catch(G){M.e(G)}finally{M.f()}return v}},{key:"processEdges",value:function(){var r=this.internals.graph,n=r.edges();this.edgeProgram.reallocate(n.length);var o=0;Es(this.pickingState,"edge"),this.depthRanges.edges={},this.edgeBaseDepth={};var i=this.internals.edgeDataCache,s=B(this.depthLayers),l;try{for(s.s();!(l=s.n()).done;){var u=l.value,d=this.itemBuckets.edges.getSorted(u,function(x){return i[x].zIndex});if(d.length!==0){this.depthRanges.edges[u]=[{offset:o,count:d.length}];var h=B(d),p;try{for(h.s();!(p=h.n()).done;){var c=p.value;this.edgeBaseDepth[c]=u,Vd(this.pickingState,"edge",c),this.addEdgeToProgram(c,o++)}}catch(x){h.e(x)}finally{h.f()}}}}catch(x){s.e(x)}finally{s.f()}this.edgeProgram.invalidateBuffers()}},{key:"updateNodeDepthRanges",value:function(r,n,o){var i=this.nodeProgramIndex[r];i!==void 0&&(rs(this.depthRanges.nodes,n,i),ns(this.depthRanges.nodes,o,i))}},{key:"updateEdgeDepthRanges",value:function(r,n,o){var i=this.edgeProgramIndex[r];i!==void 0&&(rs(this.depthRanges.edges,n,i),ns(this.depthRanges.edges,o,i))}},{key:"handleSettingsUpdate",value:function(){var r=this,n=this.internals.settings;return this.camera.minRatio=n.minCameraRatio,this.camera.maxRatio=n.maxCameraRatio,this.camera.enabledZooming=n.enableCameraZooming,this.camera.enabledPanning=n.enableCameraPanning,this.camera.enabledRotation=n.enableCameraRotation,n.cameraPanBoundaries?this.camera.constrainState=function(o){return r.cleanCameraState(o,n.cameraPanBoundaries&&se(n.cameraPanBoundaries)==="object"?n.cameraPanBoundaries:{})}:this.camera.constrainState=null,this.camera.setState(this.camera.getState()),this.mouseLayer.style.touchAction=n.gestureTarget==="graph"?"none":n.gestureTarget==="shared"?"pan-x pan-y":"auto",n.gestureTarget!=="shared"&&this.gestureHint&&(this.gestureHint.kill(),this.gestureHint=null),this.mouseCaptor.setSettings(this.internals.settings),this.touchCaptor.setSettings(this.internals.settings),this}},{key:"cleanCameraState",value:function(r){var n=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},o=n.tolerance,i=o===void 0?0:o,s=n.boundaries,l=O({},r),u=s||this.nodeExtent,d=le(u.x,2),h=d[0],p=d[1],c=le(u.y,2),x=c[0],v=c[1],m=[this.graphToViewport({x:h,y:x},{cameraState:r}),this.graphToViewport({x:p,y:x},{cameraState:r}),this.graphToViewport({x:h,y:v},{cameraState:r}),this.graphToViewport({x:p,y:v},{cameraState:r})],g=1/0,b=-1/0,y=1/0,_=-1/0;m.forEach(function(L){var P=L.x,z=L.y;g=Math.min(g,P),b=Math.max(b,P),y=Math.min(y,z),_=Math.max(_,z)});var T=b-g,S=_-y,E=this.getDimensions(),w=E.width,k=E.height,C=0,N=0;if(T>=w?b<w-i?C=b-(w-i):g>i&&(C=g-i):b>w+i?C=b-(w+i):g<-i&&(C=g+i),S>=k?_<k-i?N=_-(k-i):y>i&&(N=y-i):_>k+i?N=_-(k+i):y<-i&&(N=y+i),C||N){var R=this.viewportToFramedGraph({x:0,y:0},{cameraState:r}),I=this.viewportToFramedGraph({x:C,y:N},{cameraState:r});C=I.x-R.x,N=I.y-R.y,l.x+=C,l.y+=N}return l}},{key:"refreshMatrices",value:function(){var r=this.camera.getState(),n=this.getDimensions(),o=this.getGraphDimensions(),i=this.getStagePadding();this.matrix=Xt(r,n,o,i),this.invMatrix=Xt(r,n,o,i,!0),this.correctionRatio=lu(this.matrix,r,n),this.graphToViewportRatio=this.getGraphToViewportRatio()}},{key:"processData",value:function(){var r;this.emit("beforeProcess"),(r=this.internals.attachmentManager)===null||r===void 0||r.clear();var n=O({},this.pickingState.idsByKind),o=this.processNodes();(this.pendingProcess==="full"||o)&&this.processEdges(),hx(this.pickingState,this.internals),px(n,this.pickingState.idsByKind)||this.internals.hoverResolver.invalidate(),this.pendingProcess="none",this.emit("afterProcess")}},{key:"render",value:function(){var r=this;if(this.contextLost)return this;this.emit("beforeRender");var n=function(){return r.internals.hoverResolver.frameRendered(),r.emit("afterRender"),r};if(this.renderFrame&&(cancelAnimationFrame(this.renderFrame),this.renderFrame=null),this.resize(),(this.pendingProcess!=="none"||this.needToRefreshState)&&(this.labelRenderer.labelsDirty=!0),this.pendingProcess!=="none"&&this.processData(),this.needToRefreshState&&this.refreshState(),this.needToRefreshState=!1,this.stateManager.clearDirtyTracking(),this.pendingProcess!=="none"&&this.processData(),this.clear(),this.resetWebGLTexture(),!this.internals.graph.order)return n();var o=this.mouseCaptor,i=this.camera.isAnimating()||o.isMoving||o.draggedEvents||o.currentWheelDirection;if(this.refreshMatrices(),this.frameId++,this.internals.settings.renderEdgeLabels&&!this.internals.edgeLabelProgram){var s=this.createEdgeLabelPrograms(),l=s.labelProgram,u=s.labelBackgroundProgram;this.internals.edgeLabelProgram=l,this.internals.edgeLabelBackgroundProgram=u}var d=this.internals.settings.DEBUG_logRenderStats?this.getDebugPrograms():null;d&&d.forEach(function(Z){return Z.resetDebugStats()}),this.internals.settings.DEBUG_gpuTimerQueries&&this.beginGpuTimerQuery(),this.internals.nodeFrameTexture.ensureCapacity(this.internals.nodeDataTexture.getCapacity()),this.internals.edgeFrameTexture.ensureCapacity(this.internals.edgeDataTexture.getCapacity());var h=this.getRenderParams(),p=Be.edge.writesPickingThisFrame(this.internals)?h:O(O({},h),{},{pickingFrameBuffer:null});this.labelRenderer.resetFrame();var c=this.webGLContext,x=Math.ceil(this.width*this.internals.pixelRatio/this.internals.settings.pickingDownSizingRatio),v=Math.ceil(this.height*this.internals.pixelRatio/this.internals.settings.pickingDownSizingRatio);if(c.bindFramebuffer(c.FRAMEBUFFER,this.pickingFrameBuffer),c.viewport(0,0,x,v),c.clear(c.COLOR_BUFFER_BIT|c.DEPTH_BUFFER_BIT),c.bindFramebuffer(c.FRAMEBUFFER,null),c.viewport(0,0,this.width*this.internals.pixelRatio,this.height*this.internals.pixelRatio),c.clear(c.COLOR_BUFFER_BIT|c.DEPTH_BUFFER_BIT),this.internals.nodeDataTexture.upload(),this.internals.edgeDataTexture.upload(),this.nodeProgram.uploadLayerTexture(),this.edgeProgram.uploadAttributeTexture(),this.emit("afterTexturesUpload"),this.internals.nodeDataTexture.bind(Jd),this.internals.edgeDataTexture.bind(ef),this.edgeFramePass.run(h,this.internals.edgeFrameTexture,this.internals.edgeDataTexture.getHighWaterMark(),this.edgeProgram.getAttributeTexture(),this.nodeProgram.getAttributeTexture()),this.internals.edgeFrameTexture.bind(Zd),this.internals.settings.renderLabels){this.labelRenderer.computeDisplayedNodeLabels();var m=this.labelRenderer.buildFramePassPoints(),g=m.data,b=m.count;this.nodeFramePass.run(g,b,this.internals.nodeFrameTexture,h,this.nodeProgram.getAttributeTexture()),this.internals.nodeFrameTexture.bind(Qd)}this.internals.settings.renderEdgeLabels&&this.labelRenderer.computeDisplayedEdgeLabels();var y=B(this.customLayerPrograms.values()),_;try{for(y.s();!(_=y.n()).done;){var T=_.value.program;T.preRender&&T.preRender(h)}}catch(Z){y.e(Z)}finally{y.f()}c.bindFramebuffer(c.FRAMEBUFFER,null),c.viewport(0,0,this.width*this.internals.pixelRatio,this.height*this.internals.pixelRatio),c.blendFunc(c.ONE,c.ONE_MINUS_SRC_ALPHA);var S=!this.internals.settings.hideLabelsOnMove||!i,E=B(this.depthLayers),w;try{for(E.s();!(w=E.n()).done;){var k=w.value,C=B(this.customLayerPrograms.values()),N;try{for(C.s();!(N=C.n()).done;){var R=N.value;R.depth===k&&R.program.render(h)}}catch(Z){C.e(Z)}finally{C.f()}var I=this.depthRanges.edges[k];if(I&&(!this.internals.settings.hideEdgesOnMove||!i)){var L=B(I),P;try{for(L.s();!(P=L.n()).done;){var z=P.value,M=z.offset,F=z.count;F>0&&this.edgeProgram.render(p,M,F)}}catch(Z){L.e(Z)}finally{L.f()}}this.internals.settings.renderEdgeLabels&&S&&(this.labelRenderer.renderEdgeLabelBackgrounds(Be.edgeLabel.writesPickingThisFrame(this.internals)?h:O(O({},h),{},{pickingFrameBuffer:null}),k),this.labelRenderer.renderEdgeLabels(h,k)),this.labelRenderer.cacheAttachments(k),this.labelRenderer.renderBackdrops(O(O({},h),{},{pickingFrameBuffer:null}),k);var D=this.depthRanges.nodes[k];if(D){var G=B(D),W;try{for(G.s();!(W=G.n()).done;){var $=W.value,J=$.offset,X=$.count;X>0&&this.nodeProgram.render(h,J,X)}}catch(Z){G.e(Z)}finally{G.f()}}S&&(this.labelRenderer.renderAttachments(O(O({},h),{},{pickingFrameBuffer:null}),k),this.labelRenderer.renderLabelBackgrounds(Be.nodeLabel.writesPickingThisFrame(this.internals)?h:O(O({},h),{},{pickingFrameBuffer:null}),k),this.internals.settings.renderLabels&&this.labelRenderer.renderWebGLLabels(h,k))}}catch(Z){E.e(Z)}finally{E.f()}return this.labelRenderer.labelsDirty=!1,this.internals.settings.DEBUG_displayPickingLayer&&(c.bindFramebuffer(c.READ_FRAMEBUFFER,this.pickingFrameBuffer),c.bindFramebuffer(c.DRAW_FRAMEBUFFER,null),c.blitFramebuffer(0,0,x,v,0,0,this.width*this.internals.pixelRatio,this.height*this.internals.pixelRatio,c.COLOR_BUFFER_BIT,c.NEAREST)),this.internals.settings.DEBUG_gpuTimerQueries&&this.endGpuTimerQuery(),this.pollGpuTimerQueries(),d&&this.logRenderStats(d),n()}},{key:"getDebugPrograms",value:function(){return[this.nodeProgram,this.edgeProgram,this.internals.labelProgram,this.internals.edgeLabelProgram,this.internals.edgeLabelBackgroundProgram,this.internals.backdropProgram,this.internals.labelBackgroundProgram,this.internals.attachmentProgram].filter(function(r){return r!==null})}},{key:"logRenderStats",value:function(r){var n={},o=B(r),i;try{for(o.s();!(i=o.n()).done;){var s=i.value;n[s.constructor.name]=O({},s.debugStats)}}catch(l){o.e(l)}finally{o.f()}console.log("[sigma] DEBUG_logRenderStats: frame #".concat(this.frameId)),console.table(n)}},{key:"getGpuTimerExtension",value:function(){return this.gpuTimerExt===void 0&&(this.gpuTimerExt=this.webGLContext.getExtension("EXT_disjoint_timer_query_webgl2"),this.gpuTimerExt||console.warn("Sigma: DEBUG_gpuTimerQueries is enabled, but this browser/driver doesn't support EXT_disjoint_timer_query_webgl2.")),this.gpuTimerExt}},{key:"beginGpuTimerQuery",value:function(){var r=this.getGpuTimerExtension();if(r){var n=this.webGLContext,o=n.createQuery();o&&(n.beginQuery(r.TIME_ELAPSED_EXT,o),this.activeGpuTimerQuery=o)}}},{key:"endGpuTimerQuery",value:function(){!this.gpuTimerExt||!this.activeGpuTimerQuery||(this.webGLContext.endQuery(this.gpuTimerExt.TIME_ELAPSED_EXT),this.pendingGpuTimerQueries.push({query:this.activeGpuTimerQuery,frameId:this.frameId}),this.activeGpuTimerQuery=null)}},{key:"pollGpuTimerQueries",value:function(){if(this.pendingGpuTimerQueries.length!==0){var r=this.webGLContext,n=this.gpuTimerExt;if(!n){this.pendingGpuTimerQueries.forEach(function(h){var p=h.query;return r.deleteQuery(p)}),this.pendingGpuTimerQueries=[];return}var o=r.getParameter(n.GPU_DISJOINT_EXT),i=[],s=B(this.pendingGpuTimerQueries),l;try{for(s.s();!(l=s.n()).done;){var u=l.value;if(!r.getQueryParameter(u.query,r.QUERY_RESULT_AVAILABLE)){i.push(u);continue}if(!o){var d=r.getQueryParameter(u.query,r.QUERY_RESULT);console.log("[sigma] DEBUG_gpuTimerQueries: frame #".concat(u.frameId," GPU time = ").concat((d/1e6).toFixed(2),"ms"))}r.deleteQuery(u.query)}}catch(h){s.e(h)}finally{s.f()}this.pendingGpuTimerQueries=i}}},{key:"postEvaluateNode",value:function(r,n,o){var i=r;i.x===void 0&&(i.x=n.x),i.y===void 0&&(i.y=n.y),r.highlighted=o.isHighlighted;for(var s=0,l=this.nodeVariableEntries.length;s<l;s++){var u,d,h=le(this.nodeVariableEntries[s],2),p=h[0],c=h[1];i[p]=(u=(d=i[p])!==null&&d!==void 0?d:n[p])!==null&&u!==void 0?u:c.default}}},{key:"addNode",value:function(r){var n=this.internals.graph.getNodeAttributes(r),o=this.stateManager.getNodeState(r),i=this.internals.nodeDataCache[r]||{};if(Yi(this.stylesDeclaration.nodes,n,o,this.stateManager.graphState,this.internals.graph,i),this.postEvaluateNode(i,n,o),this.nodeReducer){var s=this.nodeReducer(r,i,n,o,this.stateManager.graphState,this.internals.graph);i=O(O({},i),s)}if(typeof i.x!="number"||typeof i.y!="number")throw new Error('Sigma: could not find a valid position (x, y) for node "'.concat(r,'". ')+"Provide coordinates via node attributes, styles, or a nodeReducer.");this.internals.nodeShapeMap?(!i.shape||!(i.shape in this.internals.nodeShapeMap))&&(i.shape=Object.keys(this.internals.nodeShapeMap)[0]):this.nodeShapeSlug&&(i.shape=this.nodeShapeSlug),this.internals.nodeDataCache[r]=i,this.nodeGraphCoords[r]={x:i.x,y:i.y},va(this.internals.nodesWithForcedLabels,r,Yt(i)),va(this.internals.nodesWithBackdrop,r,as(i)),this.itemBuckets.nodes.set(r,i.depth)}},{key:"updateNode",value:function(r){this.addNode(r);var n=this.internals.nodeDataCache[r];this.normalizationFunction.applyTo(n)}},{key:"removeNode",value:function(r){this.itemBuckets.nodes.remove(r),delete this.internals.nodeDataCache[r],delete this.nodeGraphCoords[r],delete this.nodeProgramIndex[r],this.internals.dragManager.removeNode(r),this.stateManager.removeNode(r),this.internals.nodesWithForcedLabels.delete(r),this.internals.nodesWithBackdrop.delete(r)}},{key:"postEvaluateEdge",value:function(r,n){for(var o=r,i=0,s=this.edgeVariableEntries.length;i<s;i++){var l,u,d=le(this.edgeVariableEntries[i],2),h=d[0],p=d[1];o[h]=(l=(u=o[h])!==null&&u!==void 0?u:n[h])!==null&&l!==void 0?l:p.default}}},{key:"applyEdgeSpread",value:function(r,n,o){var i;if(!(o.parallelCount<=1)){var s=this.internals.graph.source(r),l=this.internals.graph.target(r),u=s===l,d=u?n.selfLoopPath||n.path:n.parallelPath||n.path,h=d?this.edgePathsByName.get(d):void 0;if(h!=null&&h.spread){var p=(i=n.parallelSpread)!==null&&i!==void 0?i:.25,c=h.spread.compute(o.parallelIndex,o.parallelCount,p);!u&&this.internals.graph.isDirected(r)&&s>l&&(c=-c),n[h.spread.variable]=c}}}},{key:"addEdge",value:function(r){var n=this.internals.graph.getEdgeAttributes(r),o=this.stateManager.getEdgeState(r),i={};if(Zi(this.stylesDeclaration.edges,n,o,this.stateManager.graphState,this.internals.graph,i),this.postEvaluateEdge(i,n),this.edgeReducer){var s=this.edgeReducer(r,i,n,o,this.stateManager.graphState,this.internals.graph);i=O(O({},i),s)}this.applyEdgeSpread(r,i,o),this.internals.edgeDataCache[r]=i,va(this.internals.edgesWithForcedLabels,r,Yt(i)),this.itemBuckets.edges.set(r,i.depth)}},{key:"updateEdge",value:function(r){this.addEdge(r)}},{key:"removeEdge",value:function(r){this.itemBuckets.edges.remove(r),delete this.internals.edgeDataCache[r],delete this.edgeProgramIndex[r],delete this.edgeTextureIndexCache[r],this.internals.edgeDataTexture.free(r),this.stateManager.removeEdge(r),this.internals.edgesWithForcedLabels.delete(r)}},{key:"clearNodeIndices",value:function(){this.labelRenderer.resetLabelGrid(),this.autoRescaleFrozen||(this.nodeExtent={x:[0,1],y:[0,1]}),this.internals.nodeDataCache={},this.nodeGraphCoords={},this.edgeProgramIndex={},this.internals.nodesWithForcedLabels.clear(),this.internals.nodesWithBackdrop.clear(),this.prevNodeVisibilities={},this.itemBuckets.nodes.clearAll(),this.depthRanges.nodes={},this.nodeBaseDepth={}}},{key:"clearEdgeIndices",value:function(){this.internals.edgeDataCache={},this.edgeProgramIndex={},this.edgeTextureIndexCache={},this.internals.edgesWithForcedLabels.clear(),Es(this.pickingState,"edge"),this.itemBuckets.edges.clearAll(),this.depthRanges.edges={},this.edgeBaseDepth={},this.edgeGroups.clear()}},{key:"clearIndices",value:function(){this.clearEdgeIndices(),this.clearNodeIndices()}},{key:"clearNodeState",value:function(){this.labelRenderer.resetFrame(),this.internals.nodesWithBackdrop.clear(),this.internals.dragManager.clear(),this.autoRescaleFrozen=!1,this.stateManager.clearNodes()}},{key:"clearEdgeState",value:function(){this.labelRenderer.clearEdgeLabels(),this.stateManager.clearEdges()}},{key:"clearState",value:function(){this.clearEdgeState(),this.clearNodeState(),this.stateManager.resetGraphState()}},{key:"addNodeToProgram",value:function(r,n){var o,i=this.internals.nodeDataCache[r];this.internals.nodeDataTexture.allocate(r),(o=this.internals.nodeDataTexture).updateNode.apply(o,[r,i.x,i.y,i.size,this.getNodeShapeId(i)].concat(K(Qn(i)),[i.color]));var s=this.internals.nodeDataTexture.getIndex(r);this.nodeProgram.process(Ta(this.pickingState,"node",r),n,i,s,r),this.nodeProgramIndex[r]=n}},{key:"addEdgeToProgram",value:function(r,n){var o,i,s=this.internals.edgeDataCache[r],l=this.internals.graph.source(r),u=this.internals.graph.target(r),d=this.internals.edgeDataTexture.allocate(r);this.edgeTextureIndexCache[r]=d;var h=l===u,p=!h&&((o=(i=this.stateManager.getEdgeState(r))===null||i===void 0?void 0:i.parallelCount)!==null&&o!==void 0?o:1)>1,c=this.edgeProgram.resolveEdgeIds(s,h,p),x=c.pathId,v=c.headId,m=c.tailId,g=c.headLengthRatio,b=c.tailLengthRatio;this.internals.edgeDataTexture.updateEdge(r,this.internals.nodeDataTexture.getIndex(l),this.internals.nodeDataTexture.getIndex(u),s.size,g,b,x,v,m),this.edgeProgram.process(Ta(this.pickingState,"edge",r),n,this.internals.nodeDataCache[l],this.internals.nodeDataCache[u],s,d),this.edgeProgramIndex[r]=n}},{key:"getRenderParams",value:function(){return{frameId:this.frameId,matrix:this.matrix,invMatrix:this.invMatrix,width:this.width,height:this.height,pixelRatio:this.internals.pixelRatio,zoomRatio:this.camera.ratio,cameraAngle:this.camera.angle,sizeRatio:1/this.scaleSize(),correctionRatio:this.correctionRatio,downSizingRatio:this.internals.settings.pickingDownSizingRatio,minEdgeThickness:this.internals.settings.minEdgeThickness,antiAliasingFeather:this.internals.settings.antiAliasingFeather,nodePickingPadding:this.internals.settings.nodePickingPadding,edgePickingPadding:this.internals.settings.edgePickingPadding,labelPickingPadding:this.internals.settings.labelPickingPadding,nodeDataTextureUnit:Jd,nodeDataTextureWidth:this.internals.nodeDataTexture.getTextureWidth(),nodeFrameTextureUnit:Qd,nodeFrameTextureWidth:this.internals.nodeFrameTexture.getTextureWidth(),edgeDataTextureUnit:ef,edgeDataTextureWidth:this.internals.edgeDataTexture.getTextureWidth(),edgeFrameTextureUnit:Zd,edgeFrameTextureWidth:this.internals.edgeFrameTexture.getTextureWidth(),pickingFrameBuffer:this.pickingFrameBuffer,labelPixelSnapping:this.internals.settings.labelPixelSnapping?1:0}}},{key:"getStagePadding",value:function(){var r=this.internals.settings,n=r.stagePadding,o=r.autoRescale;return o&&n||0}},{key:"getLayerElement",value:function(r){if(r==="mouse")return this.mouseLayer;var n=this.extraElements[r];if(!n)throw new Error('Sigma: layer "'.concat(r,'" does not exist'));return n}},{key:"initWebGLContext",value:function(){var r=this,n=this.createWebGLContext("stage");this.stageCanvas=this.extraElements.stage,this.webGLContext=n,this.stageCanvas.addEventListener("webglcontextlost",function(o){r.webGLContext&&(o.preventDefault(),r.contextLost=!0,r.renderFrame&&(cancelAnimationFrame(r.renderFrame),r.renderFrame=null),r.gpuTimerExt=void 0,r.activeGpuTimerQuery=null,r.pendingGpuTimerQueries=[],r.emit("webglContextLost"))}),this.stageCanvas.addEventListener("webglcontextrestored",function(){requestAnimationFrame(function(){r.webGLContext&&!r.webGLContext.isContextLost()&&r.restoreWebGLContext()})}),this.initPickingFramebuffer()}},{key:"initPickingFramebuffer",value:function(){var r=this.webGLContext,n=r.createFramebuffer();if(!n)throw new Error("Sigma: cannot create picking frame buffer");r.bindFramebuffer(r.FRAMEBUFFER,n);var o=r.createTexture();if(!o)throw new Error("Sigma: cannot create picking texture");r.bindTexture(r.TEXTURE_2D,o),r.texImage2D(r.TEXTURE_2D,0,r.RGBA,1,1,0,r.RGBA,r.UNSIGNED_BYTE,null),r.texParameteri(r.TEXTURE_2D,r.TEXTURE_MIN_FILTER,r.NEAREST),r.texParameteri(r.TEXTURE_2D,r.TEXTURE_MAG_FILTER,r.NEAREST),r.texParameteri(r.TEXTURE_2D,r.TEXTURE_WRAP_S,r.CLAMP_TO_EDGE),r.texParameteri(r.TEXTURE_2D,r.TEXTURE_WRAP_T,r.CLAMP_TO_EDGE),r.framebufferTexture2D(r.FRAMEBUFFER,r.COLOR_ATTACHMENT0,r.TEXTURE_2D,o,0);var i=r.createRenderbuffer();if(!i)throw new Error("Sigma: cannot create picking depth buffer");if(r.bindRenderbuffer(r.RENDERBUFFER,i),r.renderbufferStorage(r.RENDERBUFFER,r.DEPTH_COMPONENT16,1,1),r.framebufferRenderbuffer(r.FRAMEBUFFER,r.DEPTH_ATTACHMENT,r.RENDERBUFFER,i),r.checkFramebufferStatus(r.FRAMEBUFFER)!==r.FRAMEBUFFER_COMPLETE)throw new Error("Sigma: picking framebuffer is not complete");r.bindFramebuffer(r.FRAMEBUFFER,null),this.pickingFrameBuffer=n,this.pickingTexture=o,this.pickingDepthBuffer=i}},{key:"initPrograms",value:function(r,n){var o=this,i=this.webGLContext,s=Ad(i,this.pickingFrameBuffer,o,r?.nodes,n.antialiasNodes),l=s.nodeProgram,u=s.labelProgram,d=s.backdropProgram,h=s.labelBackgroundProgram,p=s.attachmentProgram,c=s.framePass,x=s.shapeSlug,v=s.shapeNameToIndex,m=s.shapeGlobalIds,g=s.variables;this.nodeProgram=l,this.nodeFramePass=c,this.nodeVariableEntries=Object.entries(g),x&&(this.nodeShapeSlug=x);var b=Cd(i,this.pickingFrameBuffer,o,r?.edges,n.antialiasEdges,r?.nodes),y=b.edgeProgram,_=b.createLabelPrograms,T=b.framePass,S=b.variables,E=b.paths;return this.createEdgeLabelPrograms=_,this.edgeProgram=y,this.edgeFramePass=T,this.edgeVariableEntries=Object.entries(S),this.edgePathsByName=new Map(E.map(function(w){return[w.name,w]})),{labelProgram:u,edgeLabelProgram:null,edgeLabelBackgroundProgram:null,backdropProgram:d,labelBackgroundProgram:h,attachmentProgram:p,nodeShapeMap:v??null,nodeGlobalShapeIds:m??null}}},{key:"restoreWebGLContext",value:function(){var r,n,o,i,s,l=this.internals;this.initPickingFramebuffer(),(r=l.nodeDataTexture)===null||r===void 0||r.restore(),(n=l.nodeFrameTexture)===null||n===void 0||n.restore(),(o=l.edgeDataTexture)===null||o===void 0||o.restore(),(i=l.edgeFrameTexture)===null||i===void 0||i.restore(),(s=l.attachmentManager)===null||s===void 0||s.restore(),l.hoverResolver.reset(),Object.assign(l,this.initPrograms(l.primitives,l.settings));var u=B(this.customLayerPrograms.values()),d;try{for(u.s();!(d=u.n()).done;){var h=d.value;h.program.kill(),h.program=h.factory(this.webGLContext)}}catch(p){u.e(p)}finally{u.f()}this.contextLost=!1,this.emit("webglContextRestored"),this.refresh()}},{key:"createLayer",value:function(r,n){var o=arguments.length>2&&arguments[2]!==void 0?arguments[2]:{};if(this.extraElements[r])throw new Error('Sigma: a layer named "'.concat(r,'" already exists'));var i=Za(n,{position:"absolute"},{class:"sigma-".concat(r)});return o.style&&Object.assign(i.style,o.style),this.extraElements[r]=i,"beforeLayer"in o&&o.beforeLayer?this.getLayerElement(o.beforeLayer).before(i):"afterLayer"in o&&o.afterLayer?this.getLayerElement(o.afterLayer).after(i):this.container.appendChild(i),i}},{key:"createCanvas",value:function(r){var n=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return this.createLayer(r,"canvas",n)}},{key:"createWebGLContext",value:function(r){var n=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},o=this.createCanvas(r,n);n.hidden&&o.remove();var i=o.getContext("webgl2",O({preserveDrawingBuffer:!1,antialias:!1,depth:!0},n));if(!i)throw new Error("Sigma: WebGL 2 is not supported by your browser. Please use a modern browser (Chrome 56+, Firefox 51+, Safari 15+, Edge 79+).");return i.blendFunc(i.ONE,i.ONE_MINUS_SRC_ALPHA),i}},{key:"killLayer",value:function(r){if(r==="stage"||r==="mouse")throw new Error('Sigma: cannot kill built-in layer "'.concat(r,'"'));var n=this.extraElements[r];if(!n)throw new Error("Sigma: cannot kill layer ".concat(r,", which does not exist"));return n.remove(),delete this.extraElements[r],this}},{key:"getWebGLContext",value:function(){if(!this.webGLContext)throw new Error("Sigma: WebGL context is not available");return this.webGLContext}},{key:"getNodeDataTexture",value:function(){if(!this.internals.nodeDataTexture)throw new Error("Sigma: node data texture is not available");return this.internals.nodeDataTexture}},{key:"getNormalizationFunction",value:function(){return this.normalizationFunction}},{key:"addCustomLayerProgram",value:function(r,n,o){var i;if(!this.depthLayers.includes(n))throw new Error('Sigma: cannot add custom layer program at depth "'.concat(n,'", ')+"it must be declared in primitives.depthLayers. Current layers: ".concat(this.depthLayers.join(", ")));(i=this.customLayerPrograms.get(r))===null||i===void 0||i.program.kill();var s=o(this.webGLContext);return this.customLayerPrograms.set(r,{depth:n,factory:o,program:s}),s.cacheData&&s.cacheData(),this.scheduleRender(),this}},{key:"removeCustomLayerProgram",value:function(r){var n=this.customLayerPrograms.get(r);return n&&(n.program.kill(),this.customLayerPrograms.delete(r),this.scheduleRender()),this}},{key:"getCamera",value:function(){return this.camera}},{key:"setCamera",value:function(r){return this.camera.cancelAnimation(),this.unbindCameraHandlers(),this.camera=r,this.bindCameraHandlers(),this.scheduleRender(),this}},{key:"getContainer",value:function(){return this.container}},{key:"getGraph",value:function(){return this.internals.graph}},{key:"setGraph",value:function(r){return r===this.internals.graph?this:(this.stateManager.pruneNodes(function(n){return r.hasNode(n)}),this.stateManager.pruneEdges(function(n){return r.hasEdge(n)}),this.unbindGraphHandlers(),this.checkEdgesEventsFrame!==null&&(cancelAnimationFrame(this.checkEdgesEventsFrame),this.checkEdgesEventsFrame=null),this.internals.graph=r,this.autoRescaleFrozen=!1,this.bindGraphHandlers(),this.refresh(),this)}},{key:"getMouseCaptor",value:function(){return this.mouseCaptor}},{key:"getTouchCaptor",value:function(){return this.touchCaptor}},{key:"getDimensions",value:function(){return{width:this.width,height:this.height}}},{key:"getGraphDimensions",value:function(){var r=this.customBBox||this.nodeExtent;return{width:r.x[1]-r.x[0]||1,height:r.y[1]-r.y[0]||1}}},{key:"getNodeDisplayData",value:function(r){var n=this.internals.nodeDataCache[r];return n?Object.assign({},n):void 0}},{key:"getEdgeDisplayData",value:function(r){var n=this.internals.edgeDataCache[r];return n?Object.assign({},n):void 0}},{key:"getNodeState",value:function(r){return this.stateManager.getNodeState(r)}},{key:"getEdgeState",value:function(r){return this.stateManager.getEdgeState(r)}},{key:"getGraphState",value:function(){return this.stateManager.getGraphState()}},{key:"setNodeState",value:function(r,n){return this.stateManager.setNodeState(r,n),this}},{key:"setEdgeState",value:function(r,n){return this.stateManager.setEdgeState(r,n),this}},{key:"setGraphState",value:function(r){return this.stateManager.setGraphState(r),this}},{key:"_setPanning",value:function(r){this.stateManager.setGraphState({isPanning:r})}},{key:"_setZooming",value:function(r){this.stateManager.setGraphState({isZooming:r})}},{key:"_hasNodeDrag",value:function(){var r=this.internals.dragManager;return!!(r.pendingNode||r.session)}},{key:"_showGestureHint",value:function(r){var n=this.internals.settings;n.gestureTarget==="shared"&&(this.gestureHint=this.gestureHint||new Dx(this.container),this.gestureHint.show(r,n))}},{key:"setNodesState",value:function(r,n){return this.stateManager.setNodesState(r,n),this}},{key:"setEdgesState",value:function(r,n){return this.stateManager.setEdgesState(r,n),this}},{key:"updateContainerCursor",value:function(){var r=this.stateManager.hovered,n=this.resolvedStageStyle.cursor||"";this.container.style.cursor=r&&mx(this.internals,r)||n}},{key:"refreshStageStyle",value:function(){this.resolvedStageStyle=Qi(this.stylesDeclaration.stage,this.stateManager.graphState),this.resolvedStageStyle.background!==void 0&&(this.container.style.backgroundColor=this.resolvedStageStyle.background),this.updateContainerCursor()}},{key:"getNodeDisplayedLabels",value:function(){return new Set(this.labelRenderer.displayedNodeLabels)}},{key:"getEdgeDisplayedLabels",value:function(){return new Set(this.labelRenderer.displayedEdgeLabels)}},{key:"getSettings",value:function(){return O({},this.internals.settings)}},{key:"getSetting",value:function(r){return this.internals.settings[r]}},{key:"getStyles",value:function(){return O({},this.stylesDeclaration)}},{key:"getPrimitives",value:function(){return O({},this.internals.primitives)}},{key:"setSetting",value:function(r,n){return this.internals.settings[r]=n,to(this.internals.settings),this.handleSettingsUpdate(),this.scheduleRefresh(),this}},{key:"updateSetting",value:function(r,n){return this.setSetting(r,n(this.internals.settings[r])),this}},{key:"setSettings",value:function(r){return this.internals.settings=O(O({},this.internals.settings),r),to(this.internals.settings),this.handleSettingsUpdate(),this.scheduleRefresh(),this}},{key:"resize",value:function(r){var n=this.width,o=this.height;if(this.width=this.container.offsetWidth,this.height=this.container.offsetHeight,this.internals.pixelRatio=zr(),this.width===0)if(this.internals.settings.allowInvalidContainer)this.width=1;else throw new Error("Sigma: Container has no width. You can set the allowInvalidContainer setting to true to stop seeing this error.");if(this.height===0)if(this.internals.settings.allowInvalidContainer)this.height=1;else throw new Error("Sigma: Container has no height. You can set the allowInvalidContainer setting to true to stop seeing this error.");if(!r&&n===this.width&&o===this.height)return this;this.labelRenderer.labelsDirty=!0;for(var i=0,s=[this.mouseLayer].concat(K(Object.values(this.extraElements)));i<s.length;i++){var l=s[i];l.style.width=this.width+"px",l.style.height=this.height+"px"}return this.webGLContext&&(this.stageCanvas.setAttribute("width",this.width*this.internals.pixelRatio+"px"),this.stageCanvas.setAttribute("height",this.height*this.internals.pixelRatio+"px"),this.webGLContext.viewport(0,0,this.width*this.internals.pixelRatio,this.height*this.internals.pixelRatio)),this.emit("resize"),this}},{key:"clear",value:function(){return this.emit("beforeClear"),this.webGLContext.bindFramebuffer(WebGLRenderingContext.FRAMEBUFFER,null),this.webGLContext.clear(WebGLRenderingContext.COLOR_BUFFER_BIT),this.emit("afterClear"),this}},{key:"scheduleStateRefresh",value:function(){this.needToRefreshState=!0,this.scheduleRender()}},{key:"refreshState",value:function(){var r=this,n;this.stateManager.flushGraphStateFlags();var o=this.stateManager.graphStateChanged&&this.internals.nodeStyleAnalysis.dependency==="graph-state",i=this.stateManager.graphStateChanged&&this.edgeStyleAnalysis.dependency==="graph-state",s=!1;if(o)this.internals.graph.forEachNode(function(x){r.refreshNodeState(x)&&(s=!0)});else if(this.internals.nodeStyleAnalysis.dependency!=="static"){var l=B(this.stateManager.dirtyNodes),u;try{for(l.s();!(u=l.n()).done;){var d=u.value;this.refreshNodeState(d)&&(s=!0)}}catch(x){l.e(x)}finally{l.f()}}if(i)this.internals.graph.forEachEdge(function(x){r.refreshEdgeState(x)&&(s=!0)});else if(this.edgeStyleAnalysis.dependency!=="static"){var h=B(this.stateManager.dirtyEdges),p;try{for(h.s();!(p=h.n()).done;){var c=p.value;this.refreshEdgeState(c)&&(s=!0)}}catch(x){h.e(x)}finally{h.f()}}this.stateManager.graphStateChanged&&(n=this.stylesDeclaration)!==null&&n!==void 0&&n.stage&&this.refreshStageStyle(),this.stateManager.clearDirtyTracking(),s&&(this.pendingProcess="full")}},{key:"refreshNodeState",value:function(r){var n=this.internals.nodeDataCache[r];if(!n||this.nodeReducer){var o,i,s,l,u=(o=this.internals.nodeDataCache[r])===null||o===void 0?void 0:o.depth,d=(i=this.internals.nodeDataCache[r])===null||i===void 0?void 0:i.zIndex,h=(s=this.internals.nodeDataCache[r])===null||s===void 0?void 0:s.labelAttachment;this.updateNode(r);var p=this.internals.nodeDataCache[r];this.internals.attachmentManager&&p.labelAttachment!==h&&this.internals.attachmentManager.invalidateNode(r);var c;this.internals.nodeShapeMap&&this.internals.nodeGlobalShapeIds&&p.shape&&p.shape in this.internals.nodeShapeMap?c=this.internals.nodeGlobalShapeIds[this.internals.nodeShapeMap[p.shape]]:c=Wr(p.shape||"circle"),(l=this.internals.nodeDataTexture).updateNode.apply(l,[r,p.x,p.y,p.size,c].concat(K(Qn(p)),[p.color])),u&&p.depth!==u&&this.updateNodeDepthRanges(r,u,p.depth);var x=this.nodeProgramIndex[r];return x!==void 0&&(this.addNodeToProgram(r,x),this.nodeProgram.invalidateBuffers()),d!==void 0&&p.zIndex!==d}var v=this.internals.graph.getNodeAttributes(r),m=this.stateManager.getNodeState(r),g=n.size,b=n.shape,y=n.depth,_=n.zIndex,T=n.labelAttachment,S=n.rotationAlignment,E=n.labelRotationAlignment,w=n.color;Yi(this.stylesDeclaration.nodes,v,m,this.stateManager.graphState,this.internals.graph,n),this.postEvaluateNode(n,v,m);var k=this.nodeGraphCoords[r],C=n.x!==k.x||n.y!==k.y;if(C&&(k.x=n.x,k.y=n.y),this.normalizationFunction.applyTo(n),this.internals.nodeShapeMap?(!n.shape||!(n.shape in this.internals.nodeShapeMap))&&(n.shape=Object.keys(this.internals.nodeShapeMap)[0]):this.nodeShapeSlug&&(n.shape=this.nodeShapeSlug),this.internals.attachmentManager&&n.labelAttachment!==T&&this.internals.attachmentManager.invalidateNode(r),va(this.internals.nodesWithForcedLabels,r,Yt(n)),va(this.internals.nodesWithBackdrop,r,as(n)),C||n.size!==g||n.shape!==b||n.rotationAlignment!==S||n.labelRotationAlignment!==E||n.color!==w){var N,R;this.internals.nodeShapeMap&&this.internals.nodeGlobalShapeIds&&n.shape&&n.shape in this.internals.nodeShapeMap?R=this.internals.nodeGlobalShapeIds[this.internals.nodeShapeMap[n.shape]]:R=Wr(n.shape||"circle"),(N=this.internals.nodeDataTexture).updateNode.apply(N,[r,n.x,n.y,n.size,R].concat(K(Qn(n)),[n.color]))}this.itemBuckets.nodes.set(r,n.depth),n.depth!==y&&this.updateNodeDepthRanges(r,y,n.depth);var I=this.nodeProgramIndex[r];return I!==void 0&&(this.addNodeToProgram(r,I),this.nodeProgram.invalidateBuffers()),n.zIndex!==_}},{key:"refreshEdgeState",value:function(r){var n=this.internals.edgeDataCache[r];if(!n||this.edgeReducer){var o=n?.depth,i=n?.zIndex;this.updateEdge(r);var s=this.internals.edgeDataCache[r];o&&s.depth!==o&&this.updateEdgeDepthRanges(r,o,s.depth);var l=this.edgeProgramIndex[r];return l!==void 0&&(this.addEdgeToProgram(r,l),this.edgeProgram.invalidateBuffers()),i!==void 0&&s.zIndex!==i}var u=this.internals.graph.getEdgeAttributes(r),d=this.stateManager.getEdgeState(r),h=n.depth,p=n.zIndex,c=n.size,x=n.path,v=n.selfLoopPath,m=n.parallelPath,g=n.head,b=n.tail;Zi(this.stylesDeclaration.edges,u,d,this.stateManager.graphState,this.internals.graph,n),this.postEvaluateEdge(n,u),this.applyEdgeSpread(r,n,d),va(this.internals.edgesWithForcedLabels,r,Yt(n)),this.itemBuckets.edges.set(r,n.depth),n.depth!==h&&this.updateEdgeDepthRanges(r,h,n.depth);var y=this.edgeProgramIndex[r];if(y!==void 0){var _=n.size!==c||n.path!==x||n.selfLoopPath!==v||n.parallelPath!==m||n.head!==g||n.tail!==b;if(_)this.addEdgeToProgram(r,y),this.edgeProgram.invalidateBuffers();else{var T=this.internals.graph.source(r),S=this.internals.graph.target(r),E=this.internals.nodeDataCache[T],w=this.internals.nodeDataCache[S],k=this.edgeTextureIndexCache[r];this.edgeProgram.process(Ta(this.pickingState,"edge",r),y,E,w,n,k),this.edgeProgram.invalidateBuffers()}}return n.zIndex!==p}},{key:"refresh",value:function(r){var n=this,o=r?.skipIndexation!==void 0?r?.skipIndexation:!1,i=r?.schedule!==void 0?r.schedule:!1,s=!r||!r.partialGraph;if(s)this.clearEdgeIndices(),this.clearNodeIndices(),this.internals.graph.forEachNode(function(E){return n.addNode(E)}),this.edgeGroups.rebuild(),this.internals.graph.forEachEdge(function(E){return n.addEdge(E)}),this.pendingProcess="full";else{for(var l,u,d=((l=r.partialGraph)===null||l===void 0?void 0:l.nodes)||[],h=0,p=d?.length||0;h<p;h++){var c,x,v=""+d[h],m=(c=this.internals.nodeDataCache[v])===null||c===void 0?void 0:c.labelAttachment;if(this.updateNode(v),this.internals.attachmentManager&&((x=this.internals.nodeDataCache[v])!==null&&x!==void 0&&x.labelAttachment||m)&&this.internals.attachmentManager.invalidateNode(v),o){var g=this.nodeProgramIndex[v];if(g===void 0)throw new Error('Sigma: node "'.concat(v,`" can't be repaint`));this.addNodeToProgram(v,g)}}o&&d.length>0&&(this.nodeProgram.invalidateBuffers(),this.labelRenderer.labelsDirty=!0);for(var b=(r==null||(u=r.partialGraph)===null||u===void 0?void 0:u.edges)||[],y=0,_=b.length;y<_;y++){var T=""+b[y];if(this.updateEdge(T),o){var S=this.edgeProgramIndex[T];if(S===void 0)throw new Error('Sigma: edge "'.concat(T,`" can't be repaint`));this.addEdgeToProgram(T,S)}}o&&b.length>0&&(this.edgeProgram.invalidateBuffers(),this.labelRenderer.labelsDirty=!0),!o&&this.pendingProcess!=="full"&&(this.pendingProcess=b.length>0?"full":"nodes")}return i?this.scheduleRender():this.render(),this}},{key:"scheduleRender",value:function(){var r=this;return this.renderFrame||(this.renderFrame=requestAnimationFrame(function(){r.render()})),this}},{key:"scheduleRefresh",value:function(r){return this.refresh(O(O({},r),{},{schedule:!0}))}},{key:"getViewportZoomedState",value:function(r,n){var o=this.camera.getState(),i=o.ratio,s=o.angle,l=o.x,u=o.y,d=this.internals.settings,h=d.minCameraRatio,p=d.maxCameraRatio;typeof p=="number"&&(n=Math.min(n,p)),typeof h=="number"&&(n=Math.max(n,h));var c=n/i,x={x:this.width/2,y:this.height/2},v=this.viewportToFramedGraph(r),m=this.viewportToFramedGraph(x);return{angle:s,x:(v.x-m.x)*(1-c)+l,y:(v.y-m.y)*(1-c)+u,ratio:n}}},{key:"viewRectangle",value:function(){var r=this.viewportToFramedGraph({x:0,y:0}),n=this.viewportToFramedGraph({x:this.width,y:0}),o=this.viewportToFramedGraph({x:0,y:this.height});return{x1:r.x,y1:r.y,x2:n.x,y2:n.y,height:n.y-o.y}}},{key:"framedGraphToViewport",value:function(r){var n=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},o=!!n.cameraState||!!n.viewportDimensions||!!n.graphDimensions||!!n.padding,i=n.matrix||(o?Xt(n.cameraState||this.camera.getState(),n.viewportDimensions||this.getDimensions(),n.graphDimensions||this.getGraphDimensions(),n.padding||this.getStagePadding()):this.matrix),s=qa(i,r);return{x:(1+s.x)*this.width/2,y:(1-s.y)*this.height/2}}},{key:"viewportToFramedGraph",value:function(r){var n=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{},o=!!n.cameraState||!!n.viewportDimensions||!!n.graphDimensions||!!n.padding,i=n.matrix||(o?Xt(n.cameraState||this.camera.getState(),n.viewportDimensions||this.getDimensions(),n.graphDimensions||this.getGraphDimensions(),n.padding||this.getStagePadding(),!0):this.invMatrix),s=qa(i,{x:r.x/this.width*2-1,y:1-r.y/this.height*2});return isNaN(s.x)&&(s.x=0),isNaN(s.y)&&(s.y=0),s}},{key:"viewportToGraph",value:function(r){var n=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return this.normalizationFunction.inverse(this.viewportToFramedGraph(r,n))}},{key:"graphToViewport",value:function(r){var n=arguments.length>1&&arguments[1]!==void 0?arguments[1]:{};return this.framedGraphToViewport(this.normalizationFunction(r),n)}},{key:"graphToFramedGraph",value:function(r){return this.normalizationFunction(r)}},{key:"framedGraphToGraph",value:function(r){return this.normalizationFunction.inverse(r)}},{key:"getGraphToViewportRatio",value:function(){var r={x:0,y:0},n={x:1,y:1},o=Math.sqrt(Math.pow(r.x-n.x,2)+Math.pow(r.y-n.y,2)),i=this.graphToViewport(r),s=this.graphToViewport(n),l=Math.sqrt(Math.pow(i.x-s.x,2)+Math.pow(i.y-s.y,2));return l/o}},{key:"computeNodeExtent",value:function(){var r=this.nodeGraphCoords,n=Object.keys(r);if(!n.length)return{x:[0,1],y:[0,1]};for(var o=1/0,i=-1/0,s=1/0,l=-1/0,u=0,d=n.length;u<d;u++){var h=r[n[u]],p=h.x,c=h.y;p<o&&(o=p),p>i&&(i=p),c<s&&(s=c),c>l&&(l=c)}return{x:[o,i],y:[s,l]}}},{key:"getBBox",value:function(){return this.nodeExtent}},{key:"getCustomBBox",value:function(){return this.customBBox}},{key:"setCustomBBox",value:function(r){return this.customBBox=r,this.scheduleRender(),this}},{key:"kill",value:function(){var r,n,o,i,s;this.emit("kill"),this.removeAllListeners(),this.camera.cancelAnimation(),this.unbindCameraHandlers(),window.removeEventListener("resize",this.activeListeners.handleResize),this.mouseCaptor.kill(),this.touchCaptor.kill(),this.internals.hoverResolver.kill(),this.unbindGraphHandlers(),this.clearIndices(),this.clearState(),this.internals.nodeDataCache={},this.internals.edgeDataCache={},this.renderFrame&&(cancelAnimationFrame(this.renderFrame),this.renderFrame=null);for(var l=this.container;l.firstChild;)l.removeChild(l.firstChild);this.nodeProgram.kill(),this.nodeFramePass.kill(),this.edgeProgram.kill(),this.edgeFramePass.kill(),this.internals.labelProgram.kill(),(r=this.internals.edgeLabelProgram)===null||r===void 0||r.kill(),(n=this.internals.edgeLabelBackgroundProgram)===null||n===void 0||n.kill(),this.internals.backdropProgram.kill(),this.internals.labelBackgroundProgram.kill(),(o=this.internals.attachmentProgram)===null||o===void 0||o.kill(),(i=this.internals.attachmentManager)===null||i===void 0||i.kill(),this.internals.attachmentProgram=null,this.internals.attachmentManager=null;var u=B(this.customLayerPrograms.values()),d;try{for(u.s();!(d=u.n()).done;){var h=d.value.program;h.kill()}}catch(x){u.e(x)}finally{u.f()}if(this.customLayerPrograms.clear(),this.sdfAtlas&&(this.sdfAtlas=null),this.internals.nodeDataTexture&&(this.internals.nodeDataTexture.kill(),this.internals.nodeDataTexture=null),this.internals.nodeFrameTexture&&(this.internals.nodeFrameTexture.kill(),this.internals.nodeFrameTexture=null),this.internals.edgeDataTexture&&(this.internals.edgeDataTexture.kill(),this.internals.edgeDataTexture=null),this.internals.edgeFrameTexture&&(this.internals.edgeFrameTexture.kill(),this.internals.edgeFrameTexture=null),this.webGLContext){var p;(p=this.webGLContext.getExtension("WEBGL_lose_context"))===null||p===void 0||p.loseContext(),this.webGLContext=null}(s=this.gestureHint)===null||s===void 0||s.kill(),this.gestureHint=null,this.mouseLayer.remove();for(var c in this.extraElements)this.extraElements[c].remove();this.extraElements={}}},{key:"scaleSize",value:function(){var r=arguments.length>0&&arguments[0]!==void 0?arguments[0]:1,n=arguments.length>1&&arguments[1]!==void 0?arguments[1]:this.camera.ratio;return r/this.internals.settings.zoomToSizeRatioFunction(n)*(this.getSetting("itemSizesReference")==="positions"?n*this.graphToViewportRatio:1)}},{key:"getStageCanvas",value:function(){return this.stageCanvas}},{key:"getMouseLayer",value:function(){return this.mouseLayer}}])})(Zn),of=Gx});function lf(e){var a=e??{},t=a.segments,r=t===void 0?16:t,n=`
// Compute control point from curvature
// Control point is placed perpendicular to the midpoint of source-target line
vec2 computeControlPoint(vec2 source, vec2 target, float curvature) {
  vec2 midpoint = 0.5 * (source + target);
  vec2 delta = target - source;
  // Perpendicular direction (rotated 90 degrees)
  vec2 perp = vec2(-delta.y, delta.x);
  float len = length(perp);
  if (len < 0.0001) return midpoint;
  perp = perp / len;
  // Offset by curvature * edge length
  return midpoint + perp * curvature * len;
}

// Position at parameter t \u2208 [0, 1]
vec2 path_curved_position(float t, vec2 source, vec2 target) {
  float curvature = v_curvature;
  vec2 control = computeControlPoint(source, target, curvature);
  float u = 1.0 - t;
  return u * u * source + 2.0 * u * t * control + t * t * target;
}

// Derivative of quadratic Bezier (for efficient arc length computation)
vec2 path_curved_derivative(float t, vec2 source, vec2 target) {
  float curvature = v_curvature;
  vec2 control = computeControlPoint(source, target, curvature);
  // B'(t) = 2(1-t)(P1-P0) + 2t(P2-P1)
  return 2.0 * (1.0 - t) * (control - source) + 2.0 * t * (target - control);
}

// Approximate arc length using 5-point Gauss-Legendre quadrature
float path_curved_length(vec2 source, vec2 target) {
  // Gauss-Legendre 5-point weights and abscissae
  const float x1 = 0.9061798459, x2 = 0.5384693101;
  const float w1 = 0.2369268850, w2 = 0.4786286705, w3 = 0.5688888889;

  // Transform from [-1,1] to [0,1]: t = 0.5 * (x + 1)
  float t1a = 0.5 * (-x1 + 1.0), t1b = 0.5 * (x1 + 1.0);
  float t2a = 0.5 * (-x2 + 1.0), t2b = 0.5 * (x2 + 1.0);

  // Evaluate derivative magnitudes at sample points
  float d1a = length(path_curved_derivative(t1a, source, target));
  float d1b = length(path_curved_derivative(t1b, source, target));
  float d2a = length(path_curved_derivative(t2a, source, target));
  float d2b = length(path_curved_derivative(t2b, source, target));
  float d3 = length(path_curved_derivative(0.5, source, target));

  // Sum weighted samples (factor of 0.5 for interval transformation)
  return 0.5 * (w1 * (d1a + d1b) + w2 * (d2a + d2b) + w3 * d3);
}
`;return{name:"curved",segments:r,glsl:n,uniforms:[],attributes:[{name:"curvature",size:1,type:WebGL2RenderingContext.FLOAT}],variables:{curvature:{type:"number",default:0}},spread:{variable:"curvature",compute:function(i,s,l){return(i-(s-1)/2)*l}}}}function uf(e){var a=e??{},t=a.lengthRatio,r=t===void 0?5:t,n=a.widthRatio,o=n===void 0?4:n,i=a.margin,s=i===void 0?0:i,l=`
// Arrow SDF: triangle with base at x=0, tip at x=lengthRatio
// uv.x: 0 (base) to lengthRatio (tip), uv.y: [-halfW, +halfW]
// Returns signed distance (negative inside, positive outside)
float extremity_arrow(vec2 uv, float lengthRatio, float widthRatio) {
  float x = uv.x;
  float y = abs(uv.y);
  float halfW = widthRatio * 0.5;

  // Past the tip: euclidean distance to tip point
  if (x > lengthRatio) {
    return length(vec2(x - lengthRatio, y));
  }

  // Back edge: signed distance to x=0 line
  float backDist = -x;

  // Side edge: signed distance to sloped triangle edge
  float clampedX = max(0.0, x);
  float maxY = halfW * (1.0 - clampedX / lengthRatio);
  float sideDist = y - maxY;

  // Convex shape SDF = max of half-plane distances
  return max(backDist, sideDist);
}
`;return{name:"arrow",glsl:l,length:r,widthFactor:o,margin:s,uniforms:[],attributes:[]}}var iE,df=Q(()=>{iE=Ut(Oa())});var ff={};Ns(ff,{Canvas:()=>Cs});var Cs,cf=Q(()=>{"use strict";ou();sf();df();qt();Cs=class{graph=new me({type:"directed"});sigma;constructor(a,t){let[r,n]=[{attribute:"size"},{attribute:"opacity"}],o=new of(this.graph,a,{primitives:{edges:{paths:[lf()],extremities:[uf({margin:2,lengthRatio:4.5,widthRatio:4})],defaultHead:"arrow"}},styles:{nodes:{x:{attribute:"x"},y:{attribute:"y"},size:r,opacity:n,color:{attribute:"color"},cursor:"pointer"},edges:{size:r,opacity:n,color:{attribute:"color"}}},settings:{renderLabels:!1,stagePadding:0,itemSizesReference:"screen",minEdgeThickness:1,minCameraRatio:.2,maxCameraRatio:1.5,enableCameraRotation:!1,allowInvalidContainer:!0}});o.on("enterNode",({node:i})=>t.point(i)),o.on("leaveNode",()=>t.point()),o.on("clickNode",({node:i})=>t.choose(i)),o.on("clickStage",()=>t.choose()),o.on("doubleClickNode",i=>{i.preventSigmaDefault(),t.open(i.node)}),o.on("afterRender",()=>this.graph.forEachNode((i,s)=>{let{x:l,y:u}=o.graphToViewport(s);t.move(i,l,u+o.scaleSize(s.size))})),this.sigma=o}draw({boxes:a,arrows:t,always:r,width:n,height:o},i,s){this.graph.clear();for(let{dot:u,x:d,y:h}of a){let p=i&&!s.has(u.id)?.2:u.faint?.55:1;this.graph.addNode(u.id,{x:d,y:o-h,size:u.radius,color:u.color,opacity:p})}let l=Math.max(...t.map(u=>u.weight),4);for(let u of t){if(i?u.from!==i&&u.to!==i:!r.has(u))continue;let d=Math.sqrt(u.weight/l);this.graph.mergeEdge(u.from,u.to,{curvature:.1,size:1.6+1.8*d,color:i?u.from===i?Sn:Tn:wt,opacity:i?.8:.45+.3*d})}this.sigma.resize().setCustomBBox({x:[0,n],y:[0,o]}),this.sigma.refresh()}}});var gf=Do((aw,Ao)=>{var Zx=typeof window<"u"?window:typeof WorkerGlobalScope<"u"&&self instanceof WorkerGlobalScope?self:{};var q=(function(e){var a=/(?:^|\s)lang(?:uage)?-([\w-]+)(?=\s|$)/i,t=0,r={},n={manual:e.Prism&&e.Prism.manual,disableWorkerMessageHandler:e.Prism&&e.Prism.disableWorkerMessageHandler,util:{encode:function v(m){return m instanceof o?new o(m.type,v(m.content),m.alias):Array.isArray(m)?m.map(v):m.replace(/&/g,"&amp;").replace(/</g,"&lt;").replace(/\u00a0/g," ")},type:function(v){return Object.prototype.toString.call(v).slice(8,-1)},objId:function(v){return v.__id||Object.defineProperty(v,"__id",{value:++t}),v.__id},clone:function v(m,g){g=g||{};var b,y;switch(n.util.type(m)){case"Object":if(y=n.util.objId(m),g[y])return g[y];b={},g[y]=b;for(var _ in m)m.hasOwnProperty(_)&&(b[_]=v(m[_],g));return b;case"Array":return y=n.util.objId(m),g[y]?g[y]:(b=[],g[y]=b,m.forEach(function(T,S){b[S]=v(T,g)}),b);default:return m}},getLanguage:function(v){for(;v;){var m=a.exec(v.className);if(m)return m[1].toLowerCase();v=v.parentElement}return"none"},setLanguage:function(v,m){v.className=v.className.replace(RegExp(a,"gi"),""),v.classList.add("language-"+m)},currentScript:function(){if(typeof document>"u")return null;if(document.currentScript&&document.currentScript.tagName==="SCRIPT")return document.currentScript;try{throw new Error}catch(b){var v=(/at [^(\r\n]*\((.*):[^:]+:[^:]+\)$/i.exec(b.stack)||[])[1];if(v){var m=document.getElementsByTagName("script");for(var g in m)if(m[g].src==v)return m[g]}return null}},isActive:function(v,m,g){for(var b="no-"+m;v;){var y=v.classList;if(y.contains(m))return!0;if(y.contains(b))return!1;v=v.parentElement}return!!g}},languages:{plain:r,plaintext:r,text:r,txt:r,extend:function(v,m){var g=n.util.clone(n.languages[v]);for(var b in m)g[b]=m[b];return g},insertBefore:function(v,m,g,b){b=b||n.languages;var y=b[v],_={};for(var T in y)if(y.hasOwnProperty(T)){if(T==m)for(var S in g)g.hasOwnProperty(S)&&(_[S]=g[S]);g.hasOwnProperty(T)||(_[T]=y[T])}var E=b[v];return b[v]=_,n.languages.DFS(n.languages,function(w,k){k===E&&w!=v&&(this[w]=_)}),_},DFS:function v(m,g,b,y){y=y||{};var _=n.util.objId;for(var T in m)if(m.hasOwnProperty(T)){g.call(m,T,m[T],b||T);var S=m[T],E=n.util.type(S);E==="Object"&&!y[_(S)]?(y[_(S)]=!0,v(S,g,null,y)):E==="Array"&&!y[_(S)]&&(y[_(S)]=!0,v(S,g,T,y))}}},plugins:{},highlightAll:function(v,m){n.highlightAllUnder(document,v,m)},highlightAllUnder:function(v,m,g){var b={callback:g,container:v,selector:'code[class*="language-"], [class*="language-"] code, code[class*="lang-"], [class*="lang-"] code'};n.hooks.run("before-highlightall",b),b.elements=Array.prototype.slice.apply(b.container.querySelectorAll(b.selector)),n.hooks.run("before-all-elements-highlight",b);for(var y=0,_;_=b.elements[y++];)n.highlightElement(_,m===!0,b.callback)},highlightElement:function(v,m,g){var b=n.util.getLanguage(v),y=n.languages[b];n.util.setLanguage(v,b);var _=v.parentElement;_&&_.nodeName.toLowerCase()==="pre"&&n.util.setLanguage(_,b);var T=v.textContent,S={element:v,language:b,grammar:y,code:T};function E(k){S.highlightedCode=k,n.hooks.run("before-insert",S),S.element.innerHTML=S.highlightedCode,n.hooks.run("after-highlight",S),n.hooks.run("complete",S),g&&g.call(S.element)}if(n.hooks.run("before-sanity-check",S),_=S.element.parentElement,_&&_.nodeName.toLowerCase()==="pre"&&!_.hasAttribute("tabindex")&&_.setAttribute("tabindex","0"),!S.code){n.hooks.run("complete",S),g&&g.call(S.element);return}if(n.hooks.run("before-highlight",S),!S.grammar){E(n.util.encode(S.code));return}if(m&&e.Worker){var w=new Worker(n.filename);w.onmessage=function(k){E(k.data)},w.postMessage(JSON.stringify({language:S.language,code:S.code,immediateClose:!0}))}else E(n.highlight(S.code,S.grammar,S.language))},highlight:function(v,m,g){var b={code:v,grammar:m,language:g};if(n.hooks.run("before-tokenize",b),!b.grammar)throw new Error('The language "'+b.language+'" has no grammar.');return b.tokens=n.tokenize(b.code,b.grammar),n.hooks.run("after-tokenize",b),o.stringify(n.util.encode(b.tokens),b.language)},tokenize:function(v,m){var g=m.rest;if(g){for(var b in g)m[b]=g[b];delete m.rest}var y=new l;return u(y,y.head,v),s(v,y,m,y.head,0),h(y)},hooks:{all:{},add:function(v,m){var g=n.hooks.all;g[v]=g[v]||[],g[v].push(m)},run:function(v,m){var g=n.hooks.all[v];if(!(!g||!g.length))for(var b=0,y;y=g[b++];)y(m)}},Token:o};e.Prism=n;function o(v,m,g,b){this.type=v,this.content=m,this.alias=g,this.length=(b||"").length|0}o.stringify=function v(m,g){if(typeof m=="string")return m;if(Array.isArray(m)){var b="";return m.forEach(function(E){b+=v(E,g)}),b}var y={type:m.type,content:v(m.content,g),tag:"span",classes:["token",m.type],attributes:{},language:g},_=m.alias;_&&(Array.isArray(_)?Array.prototype.push.apply(y.classes,_):y.classes.push(_)),n.hooks.run("wrap",y);var T="";for(var S in y.attributes)T+=" "+S+'="'+(y.attributes[S]||"").replace(/"/g,"&quot;")+'"';return"<"+y.tag+' class="'+y.classes.join(" ")+'"'+T+">"+y.content+"</"+y.tag+">"};function i(v,m,g,b){v.lastIndex=m;var y=v.exec(g);if(y&&b&&y[1]){var _=y[1].length;y.index+=_,y[0]=y[0].slice(_)}return y}function s(v,m,g,b,y,_){for(var T in g)if(!(!g.hasOwnProperty(T)||!g[T])){var S=g[T];S=Array.isArray(S)?S:[S];for(var E=0;E<S.length;++E){if(_&&_.cause==T+","+E)return;var w=S[E],k=w.inside,C=!!w.lookbehind,N=!!w.greedy,R=w.alias;if(N&&!w.pattern.global){var I=w.pattern.toString().match(/[imsuy]*$/)[0];w.pattern=RegExp(w.pattern.source,I+"g")}for(var L=w.pattern||w,P=b.next,z=y;P!==m.tail&&!(_&&z>=_.reach);z+=P.value.length,P=P.next){var M=P.value;if(m.length>v.length)return;if(!(M instanceof o)){var F=1,D;if(N){if(D=i(L,z,v,C),!D||D.index>=v.length)break;var J=D.index,G=D.index+D[0].length,W=z;for(W+=P.value.length;J>=W;)P=P.next,W+=P.value.length;if(W-=P.value.length,z=W,P.value instanceof o)continue;for(var $=P;$!==m.tail&&(W<G||typeof $.value=="string");$=$.next)F++,W+=$.value.length;F--,M=v.slice(z,W),D.index-=z}else if(D=i(L,0,M,C),!D)continue;var J=D.index,X=D[0],Z=M.slice(0,J),$e=M.slice(J+X.length),De=z+M.length;_&&De>_.reach&&(_.reach=De);var Ve=P.prev;Z&&(Ve=u(m,Ve,Z),z+=Z.length),d(m,Ve,F);var Ot=new o(T,k?n.tokenize(X,k):X,R,X);if(P=u(m,Ve,Ot),$e&&u(m,P,$e),F>1){var Rt={cause:T+","+E,reach:De};s(v,m,g,P.prev,z,Rt),_&&Rt.reach>_.reach&&(_.reach=Rt.reach)}}}}}}function l(){var v={value:null,prev:null,next:null},m={value:null,prev:v,next:null};v.next=m,this.head=v,this.tail=m,this.length=0}function u(v,m,g){var b=m.next,y={value:g,prev:m,next:b};return m.next=y,b.prev=y,v.length++,y}function d(v,m,g){for(var b=m.next,y=0;y<g&&b!==v.tail;y++)b=b.next;m.next=b,b.prev=m,v.length-=y}function h(v){for(var m=[],g=v.head.next;g!==v.tail;)m.push(g.value),g=g.next;return m}if(!e.document)return e.addEventListener&&(n.disableWorkerMessageHandler||e.addEventListener("message",function(v){var m=JSON.parse(v.data),g=m.language,b=m.code,y=m.immediateClose;e.postMessage(n.highlight(b,n.languages[g],g)),y&&e.close()},!1)),n;var p=n.util.currentScript();p&&(n.filename=p.src,p.hasAttribute("data-manual")&&(n.manual=!0));function c(){n.manual||n.highlightAll()}if(!n.manual){var x=document.readyState;x==="loading"||x==="interactive"&&p&&p.defer?document.addEventListener("DOMContentLoaded",c):window.requestAnimationFrame?window.requestAnimationFrame(c):window.setTimeout(c,16)}return n})(Zx);typeof Ao<"u"&&Ao.exports&&(Ao.exports=q);typeof global<"u"&&(global.Prism=q);q.languages.markup={comment:{pattern:/\x3c!--(?:(?!\x3c!--)[\s\S])*?-->/,greedy:!0},prolog:{pattern:/<\?[\s\S]+?\?>/,greedy:!0},doctype:{pattern:/<!DOCTYPE(?:[^>"'[\]]|"[^"]*"|'[^']*')+(?:\[(?:[^<"'\]]|"[^"]*"|'[^']*'|<(?!!--)|\x3c!--(?:[^-]|-(?!->))*-->)*\]\s*)?>/i,greedy:!0,inside:{"internal-subset":{pattern:/(^[^\[]*\[)[\s\S]+(?=\]>$)/,lookbehind:!0,greedy:!0,inside:null},string:{pattern:/"[^"]*"|'[^']*'/,greedy:!0},punctuation:/^<!|>$|[[\]]/,"doctype-tag":/^DOCTYPE/i,name:/[^\s<>'"]+/}},cdata:{pattern:/<!\[CDATA\[[\s\S]*?\]\]>/i,greedy:!0},tag:{pattern:/<\/?(?!\d)[^\s>\/=$<%]+(?:\s(?:\s*[^\s>\/=]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s'">=]+(?=[\s>]))|(?=[\s/>])))+)?\s*\/?>/,greedy:!0,inside:{tag:{pattern:/^<\/?[^\s>\/]+/,inside:{punctuation:/^<\/?/,namespace:/^[^\s>\/:]+:/}},"special-attr":[],"attr-value":{pattern:/=\s*(?:"[^"]*"|'[^']*'|[^\s'">=]+)/,inside:{punctuation:[{pattern:/^=/,alias:"attr-equals"},{pattern:/^(\s*)["']|["']$/,lookbehind:!0}]}},punctuation:/\/?>/,"attr-name":{pattern:/[^\s>\/]+/,inside:{namespace:/^[^\s>\/:]+:/}}}},entity:[{pattern:/&[\da-z]{1,8};/i,alias:"named-entity"},/&#x?[\da-f]{1,8};/i]};q.languages.markup.tag.inside["attr-value"].inside.entity=q.languages.markup.entity;q.languages.markup.doctype.inside["internal-subset"].inside=q.languages.markup;q.hooks.add("wrap",function(e){e.type==="entity"&&(e.attributes.title=e.content.replace(/&amp;/,"&"))});Object.defineProperty(q.languages.markup.tag,"addInlined",{value:function(a,t){var r={};r["language-"+t]={pattern:/(^<!\[CDATA\[)[\s\S]+?(?=\]\]>$)/i,lookbehind:!0,inside:q.languages[t]},r.cdata=/^<!\[CDATA\[|\]\]>$/i;var n={"included-cdata":{pattern:/<!\[CDATA\[[\s\S]*?\]\]>/i,inside:r}};n["language-"+t]={pattern:/[\s\S]+/,inside:q.languages[t]};var o={};o[a]={pattern:RegExp(/(<__[^>]*>)(?:<!\[CDATA\[(?:[^\]]|\](?!\]>))*\]\]>|(?!<!\[CDATA\[)[\s\S])*?(?=<\/__>)/.source.replace(/__/g,function(){return a}),"i"),lookbehind:!0,greedy:!0,inside:n},q.languages.insertBefore("markup","cdata",o)}});Object.defineProperty(q.languages.markup.tag,"addAttribute",{value:function(e,a){q.languages.markup.tag.inside["special-attr"].push({pattern:RegExp(/(^|["'\s])/.source+"(?:"+e+")"+/\s*=\s*(?:"[^"]*"|'[^']*'|[^\s'">=]+(?=[\s>]))/.source,"i"),lookbehind:!0,inside:{"attr-name":/^[^\s=]+/,"attr-value":{pattern:/=[\s\S]+/,inside:{value:{pattern:/(^=\s*(["']|(?!["'])))\S[\s\S]*(?=\2$)/,lookbehind:!0,alias:[a,"language-"+a],inside:q.languages[a]},punctuation:[{pattern:/^=/,alias:"attr-equals"},/"|'/]}}}})}});q.languages.html=q.languages.markup;q.languages.mathml=q.languages.markup;q.languages.svg=q.languages.markup;q.languages.xml=q.languages.extend("markup",{});q.languages.ssml=q.languages.xml;q.languages.atom=q.languages.xml;q.languages.rss=q.languages.xml;(function(e){var a=/(?:"(?:\\(?:\r\n|[\s\S])|[^"\\\r\n])*"|'(?:\\(?:\r\n|[\s\S])|[^'\\\r\n])*')/;e.languages.css={comment:/\/\*[\s\S]*?\*\//,atrule:{pattern:RegExp("@[\\w-](?:"+/[^;{\s"']|\s+(?!\s)/.source+"|"+a.source+")*?"+/(?:;|(?=\s*\{))/.source),inside:{rule:/^@[\w-]+/,"selector-function-argument":{pattern:/(\bselector\s*\(\s*(?![\s)]))(?:[^()\s]|\s+(?![\s)])|\((?:[^()]|\([^()]*\))*\))+(?=\s*\))/,lookbehind:!0,alias:"selector"},keyword:{pattern:/(^|[^\w-])(?:and|not|only|or)(?![\w-])/,lookbehind:!0}}},url:{pattern:RegExp("\\burl\\((?:"+a.source+"|"+/(?:[^\\\r\n()"']|\\[\s\S])*/.source+")\\)","i"),greedy:!0,inside:{function:/^url/i,punctuation:/^\(|\)$/,string:{pattern:RegExp("^"+a.source+"$"),alias:"url"}}},selector:{pattern:RegExp(`(^|[{}\\s])[^{}\\s](?:[^{};"'\\s]|\\s+(?![\\s{])|`+a.source+")*(?=\\s*\\{)"),lookbehind:!0},string:{pattern:a,greedy:!0},property:{pattern:/(^|[^-\w\xA0-\uFFFF])(?!\s)[-_a-z\xA0-\uFFFF](?:(?!\s)[-\w\xA0-\uFFFF])*(?=\s*:)/i,lookbehind:!0},important:/!important\b/i,function:{pattern:/(^|[^-a-z0-9])[-a-z0-9]+(?=\()/i,lookbehind:!0},punctuation:/[(){};:,]/},e.languages.css.atrule.inside.rest=e.languages.css;var t=e.languages.markup;t&&(t.tag.addInlined("style","css"),t.tag.addAttribute("style","css"))})(q);q.languages.clike={comment:[{pattern:/(^|[^\\])\/\*[\s\S]*?(?:\*\/|$)/,lookbehind:!0,greedy:!0},{pattern:/(^|[^\\:])\/\/.*/,lookbehind:!0,greedy:!0}],string:{pattern:/(["'])(?:\\(?:\r\n|[\s\S])|(?!\1)[^\\\r\n])*\1/,greedy:!0},"class-name":{pattern:/(\b(?:class|extends|implements|instanceof|interface|new|trait)\s+|\bcatch\s+\()[\w.\\]+/i,lookbehind:!0,inside:{punctuation:/[.\\]/}},keyword:/\b(?:break|catch|continue|do|else|finally|for|function|if|in|instanceof|new|null|return|throw|try|while)\b/,boolean:/\b(?:false|true)\b/,function:/\b\w+(?=\()/,number:/\b0x[\da-f]+\b|(?:\b\d+(?:\.\d*)?|\B\.\d+)(?:e[+-]?\d+)?/i,operator:/[<>]=?|[!=]=?=?|--?|\+\+?|&&?|\|\|?|[?*/~^%]/,punctuation:/[{}[\];(),.:]/};q.languages.javascript=q.languages.extend("clike",{"class-name":[q.languages.clike["class-name"],{pattern:/(^|[^$\w\xA0-\uFFFF])(?!\s)[_$A-Z\xA0-\uFFFF](?:(?!\s)[$\w\xA0-\uFFFF])*(?=\.(?:constructor|prototype))/,lookbehind:!0}],keyword:[{pattern:/((?:^|\})\s*)catch\b/,lookbehind:!0},{pattern:/(^|[^.]|\.\.\.\s*)\b(?:as|assert(?=\s*\{)|async(?=\s*(?:function\b|\(|[$\w\xA0-\uFFFF]|$))|await|break|case|class|const|continue|debugger|default|delete|do|else|enum|export|extends|finally(?=\s*(?:\{|$))|for|from(?=\s*(?:['"]|$))|function|(?:get|set)(?=\s*(?:[#\[$\w\xA0-\uFFFF]|$))|if|implements|import|in|instanceof|interface|let|new|null|of|package|private|protected|public|return|static|super|switch|this|throw|try|typeof|undefined|var|void|while|with|yield)\b/,lookbehind:!0}],function:/#?(?!\s)[_$a-zA-Z\xA0-\uFFFF](?:(?!\s)[$\w\xA0-\uFFFF])*(?=\s*(?:\.\s*(?:apply|bind|call)\s*)?\()/,number:{pattern:RegExp(/(^|[^\w$])/.source+"(?:"+(/NaN|Infinity/.source+"|"+/0[bB][01]+(?:_[01]+)*n?/.source+"|"+/0[oO][0-7]+(?:_[0-7]+)*n?/.source+"|"+/0[xX][\dA-Fa-f]+(?:_[\dA-Fa-f]+)*n?/.source+"|"+/\d+(?:_\d+)*n/.source+"|"+/(?:\d+(?:_\d+)*(?:\.(?:\d+(?:_\d+)*)?)?|\.\d+(?:_\d+)*)(?:[Ee][+-]?\d+(?:_\d+)*)?/.source)+")"+/(?![\w$])/.source),lookbehind:!0},operator:/--|\+\+|\*\*=?|=>|&&=?|\|\|=?|[!=]==|<<=?|>>>?=?|[-+*/%&|^!=<>]=?|\.{3}|\?\?=?|\?\.?|[~:]/});q.languages.javascript["class-name"][0].pattern=/(\b(?:class|extends|implements|instanceof|interface|new)\s+)[\w.\\]+/;q.languages.insertBefore("javascript","keyword",{regex:{pattern:RegExp(/((?:^|[^$\w\xA0-\uFFFF."'\])\s]|\b(?:return|yield))\s*)/.source+/\//.source+"(?:"+/(?:\[(?:[^\]\\\r\n]|\\.)*\]|\\.|[^/\\\[\r\n])+\/[dgimyus]{0,7}/.source+"|"+/(?:\[(?:[^[\]\\\r\n]|\\.|\[(?:[^[\]\\\r\n]|\\.|\[(?:[^[\]\\\r\n]|\\.)*\])*\])*\]|\\.|[^/\\\[\r\n])+\/[dgimyus]{0,7}v[dgimyus]{0,7}/.source+")"+/(?=(?:\s|\/\*(?:[^*]|\*(?!\/))*\*\/)*(?:$|[\r\n,.;:})\]]|\/\/))/.source),lookbehind:!0,greedy:!0,inside:{"regex-source":{pattern:/^(\/)[\s\S]+(?=\/[a-z]*$)/,lookbehind:!0,alias:"language-regex",inside:q.languages.regex},"regex-delimiter":/^\/|\/$/,"regex-flags":/^[a-z]+$/}},"function-variable":{pattern:/#?(?!\s)[_$a-zA-Z\xA0-\uFFFF](?:(?!\s)[$\w\xA0-\uFFFF])*(?=\s*[=:]\s*(?:async\s*)?(?:\bfunction\b|(?:\((?:[^()]|\([^()]*\))*\)|(?!\s)[_$a-zA-Z\xA0-\uFFFF](?:(?!\s)[$\w\xA0-\uFFFF])*)\s*=>))/,alias:"function"},parameter:[{pattern:/(function(?:\s+(?!\s)[_$a-zA-Z\xA0-\uFFFF](?:(?!\s)[$\w\xA0-\uFFFF])*)?\s*\(\s*)(?!\s)(?:[^()\s]|\s+(?![\s)])|\([^()]*\))+(?=\s*\))/,lookbehind:!0,inside:q.languages.javascript},{pattern:/(^|[^$\w\xA0-\uFFFF])(?!\s)[_$a-z\xA0-\uFFFF](?:(?!\s)[$\w\xA0-\uFFFF])*(?=\s*=>)/i,lookbehind:!0,inside:q.languages.javascript},{pattern:/(\(\s*)(?!\s)(?:[^()\s]|\s+(?![\s)])|\([^()]*\))+(?=\s*\)\s*=>)/,lookbehind:!0,inside:q.languages.javascript},{pattern:/((?:\b|\s|^)(?!(?:as|async|await|break|case|catch|class|const|continue|debugger|default|delete|do|else|enum|export|extends|finally|for|from|function|get|if|implements|import|in|instanceof|interface|let|new|null|of|package|private|protected|public|return|set|static|super|switch|this|throw|try|typeof|undefined|var|void|while|with|yield)(?![$\w\xA0-\uFFFF]))(?:(?!\s)[_$a-zA-Z\xA0-\uFFFF](?:(?!\s)[$\w\xA0-\uFFFF])*\s*)\(\s*|\]\s*\(\s*)(?!\s)(?:[^()\s]|\s+(?![\s)])|\([^()]*\))+(?=\s*\)\s*\{)/,lookbehind:!0,inside:q.languages.javascript}],constant:/\b[A-Z](?:[A-Z_]|\dx?)*\b/});q.languages.insertBefore("javascript","string",{hashbang:{pattern:/^#!.*/,greedy:!0,alias:"comment"},"template-string":{pattern:/`(?:\\[\s\S]|\$\{(?:[^{}]|\{(?:[^{}]|\{[^}]*\})*\})+\}|(?!\$\{)[^\\`])*`/,greedy:!0,inside:{"template-punctuation":{pattern:/^`|`$/,alias:"string"},interpolation:{pattern:/((?:^|[^\\])(?:\\{2})*)\$\{(?:[^{}]|\{(?:[^{}]|\{[^}]*\})*\})+\}/,lookbehind:!0,inside:{"interpolation-punctuation":{pattern:/^\$\{|\}$/,alias:"punctuation"},rest:q.languages.javascript}},string:/[\s\S]+/}},"string-property":{pattern:/((?:^|[,{])[ \t]*)(["'])(?:\\(?:\r\n|[\s\S])|(?!\2)[^\\\r\n])*\2(?=\s*:)/m,lookbehind:!0,greedy:!0,alias:"property"}});q.languages.insertBefore("javascript","operator",{"literal-property":{pattern:/((?:^|[,{])[ \t]*)(?!\s)[_$a-zA-Z\xA0-\uFFFF](?:(?!\s)[$\w\xA0-\uFFFF])*(?=\s*:)/m,lookbehind:!0,alias:"property"}});q.languages.markup&&(q.languages.markup.tag.addInlined("script","javascript"),q.languages.markup.tag.addAttribute(/on(?:abort|blur|change|click|composition(?:end|start|update)|dblclick|error|focus(?:in|out)?|key(?:down|up)|load|mouse(?:down|enter|leave|move|out|over|up)|reset|resize|scroll|select|slotchange|submit|unload|wheel)/.source,"javascript"));q.languages.js=q.languages.javascript;(function(){if(typeof q>"u"||typeof document>"u")return;Element.prototype.matches||(Element.prototype.matches=Element.prototype.msMatchesSelector||Element.prototype.webkitMatchesSelector);var e="Loading\u2026",a=function(p,c){return"\u2716 Error "+p+" while fetching file: "+c},t="\u2716 Error: File does not exist or is empty",r={js:"javascript",py:"python",rb:"ruby",ps1:"powershell",psm1:"powershell",sh:"bash",bat:"batch",h:"c",tex:"latex"},n="data-src-status",o="loading",i="loaded",s="failed",l="pre[data-src]:not(["+n+'="'+i+'"]):not(['+n+'="'+o+'"])';function u(p,c,x){var v=new XMLHttpRequest;v.open("GET",p,!0),v.onreadystatechange=function(){v.readyState==4&&(v.status<400&&v.responseText?c(v.responseText):v.status>=400?x(a(v.status,v.statusText)):x(t))},v.send(null)}function d(p){var c=/^\s*(\d+)\s*(?:(,)\s*(?:(\d+)\s*)?)?$/.exec(p||"");if(c){var x=Number(c[1]),v=c[2],m=c[3];return v?m?[x,Number(m)]:[x,void 0]:[x,x]}}q.hooks.add("before-highlightall",function(p){p.selector+=", "+l}),q.hooks.add("before-sanity-check",function(p){var c=p.element;if(c.matches(l)){p.code="",c.setAttribute(n,o);var x=c.appendChild(document.createElement("CODE"));x.textContent=e;var v=c.getAttribute("data-src"),m=p.language;if(m==="none"){var g=(/\.(\w+)$/.exec(v)||[,"none"])[1];m=r[g]||g}q.util.setLanguage(x,m),q.util.setLanguage(c,m);var b=q.plugins.autoloader;b&&b.loadLanguages(m),u(v,function(y){c.setAttribute(n,i);var _=d(c.getAttribute("data-range"));if(_){var T=y.split(/\r\n?|\n/g),S=_[0],E=_[1]==null?T.length:_[1];S<0&&(S+=T.length),S=Math.max(0,Math.min(S-1,T.length)),E<0&&(E+=T.length),E=Math.max(0,Math.min(E,T.length)),y=T.slice(S,E).join(`
`),c.hasAttribute("data-start")||c.setAttribute("data-start",String(S+1))}x.textContent=y,q.highlightElement(x)},function(y){c.setAttribute(n,s),x.textContent=y})}}),q.plugins.fileHighlight={highlight:function(c){for(var x=(c||document).querySelectorAll(l),v=0,m;m=x[v++];)q.highlightElement(m)}};var h=!1;q.fileHighlight=function(){h||(console.warn("Prism.fileHighlight is deprecated. Use `Prism.plugins.fileHighlight.highlight` instead."),h=!0),q.plugins.fileHighlight.highlight.apply(this,arguments)}})()});var vf=Q(()=>{(function(e){e.languages.typescript=e.languages.extend("javascript",{"class-name":{pattern:/(\b(?:class|extends|implements|instanceof|interface|new|type)\s+)(?!keyof\b)(?!\s)[_$a-zA-Z\xA0-\uFFFF](?:(?!\s)[$\w\xA0-\uFFFF])*(?:\s*<(?:[^<>]|<(?:[^<>]|<[^<>]*>)*>)*>)?/,lookbehind:!0,greedy:!0,inside:null},builtin:/\b(?:Array|Function|Promise|any|boolean|console|never|number|string|symbol|unknown)\b/}),e.languages.typescript.keyword.push(/\b(?:abstract|declare|is|keyof|readonly|require)\b/,/\b(?:asserts|infer|interface|module|namespace|type)\b(?=\s*(?:[{_$a-zA-Z\xA0-\uFFFF]|$))/,/\btype\b(?=\s*(?:[\{*]|$))/),delete e.languages.typescript.parameter,delete e.languages.typescript["literal-property"];var a=e.languages.extend("typescript",{});delete a["class-name"],e.languages.typescript["class-name"].inside=a,e.languages.insertBefore("typescript","function",{decorator:{pattern:/@[$\w\xA0-\uFFFF]+/,inside:{at:{pattern:/^@/,alias:"operator"},function:/^[\s\S]+/}},"generic-function":{pattern:/#?(?!\s)[_$a-zA-Z\xA0-\uFFFF](?:(?!\s)[$\w\xA0-\uFFFF])*\s*<(?:[^<>]|<(?:[^<>]|<[^<>]*>)*>)*>(?=\s*\()/,greedy:!0,inside:{function:/^#?(?!\s)[_$a-zA-Z\xA0-\uFFFF](?:(?!\s)[$\w\xA0-\uFFFF])*/,generic:{pattern:/<[\s\S]+/,alias:"class-name",inside:a}}}}),e.languages.ts=e.languages.typescript})(Prism)});var xf=Q(()=>{(function(e){var a=e.util.clone(e.languages.javascript),t=/(?:\s|\/\/.*(?!.)|\/\*(?:[^*]|\*(?!\/))\*\/)/.source,r=/(?:\{(?:\{(?:\{[^{}]*\}|[^{}])*\}|[^{}])*\})/.source,n=/(?:\{<S>*\.{3}(?:[^{}]|<BRACES>)*\})/.source;function o(l,u){return l=l.replace(/<S>/g,function(){return t}).replace(/<BRACES>/g,function(){return r}).replace(/<SPREAD>/g,function(){return n}),RegExp(l,u)}n=o(n).source,e.languages.jsx=e.languages.extend("markup",a),e.languages.jsx.tag.pattern=o(/<\/?(?:[\w.:-]+(?:<S>+(?:[\w.:$-]+(?:=(?:"(?:\\[\s\S]|[^\\"])*"|'(?:\\[\s\S]|[^\\'])*'|[^\s{'"/>=]+|<BRACES>))?|<SPREAD>))*<S>*\/?)?>/.source),e.languages.jsx.tag.inside.tag.pattern=/^<\/?[^\s>\/]*/,e.languages.jsx.tag.inside["attr-value"].pattern=/=(?!\{)(?:"(?:\\[\s\S]|[^\\"])*"|'(?:\\[\s\S]|[^\\'])*'|[^\s'">]+)/,e.languages.jsx.tag.inside.tag.inside["class-name"]=/^[A-Z]\w*(?:\.[A-Z]\w*)*$/,e.languages.jsx.tag.inside.comment=a.comment,e.languages.insertBefore("inside","attr-name",{spread:{pattern:o(/<SPREAD>/.source),inside:e.languages.jsx}},e.languages.jsx.tag),e.languages.insertBefore("inside","special-attr",{script:{pattern:o(/=<BRACES>/.source),alias:"language-javascript",inside:{"script-punctuation":{pattern:/^=(?=\{)/,alias:"punctuation"},rest:e.languages.jsx}}},e.languages.jsx.tag);var i=function(l){return l?typeof l=="string"?l:typeof l.content=="string"?l.content:l.content.map(i).join(""):""},s=function(l){for(var u=[],d=0;d<l.length;d++){var h=l[d],p=!1;if(typeof h!="string"&&(h.type==="tag"&&h.content[0]&&h.content[0].type==="tag"?h.content[0].content[0].content==="</"?u.length>0&&u[u.length-1].tagName===i(h.content[0].content[1])&&u.pop():h.content[h.content.length-1].content==="/>"||u.push({tagName:i(h.content[0].content[1]),openedBraces:0}):u.length>0&&h.type==="punctuation"&&h.content==="{"?u[u.length-1].openedBraces++:u.length>0&&u[u.length-1].openedBraces>0&&h.type==="punctuation"&&h.content==="}"?u[u.length-1].openedBraces--:p=!0),(p||typeof h=="string")&&u.length>0&&u[u.length-1].openedBraces===0){var c=i(h);d<l.length-1&&(typeof l[d+1]=="string"||l[d+1].type==="plain-text")&&(c+=i(l[d+1]),l.splice(d+1,1)),d>0&&(typeof l[d-1]=="string"||l[d-1].type==="plain-text")&&(c=i(l[d-1])+c,l.splice(d-1,1),d--),l[d]=new e.Token("plain-text",c,null,c)}h.content&&typeof h.content!="string"&&s(h.content)}};e.hooks.add("after-tokenize",function(l){l.language!=="jsx"&&l.language!=="tsx"||s(l.tokens)})})(Prism)});var bf=Q(()=>{(function(e){var a=e.util.clone(e.languages.typescript);e.languages.tsx=e.languages.extend("jsx",a),delete e.languages.tsx.parameter,delete e.languages.tsx["literal-property"];var t=e.languages.tsx.tag;t.pattern=RegExp(/(^|[^\w$]|(?=<\/))/.source+"(?:"+t.pattern.source+")",t.pattern.flags),t.lookbehind=!0})(Prism)});var yf=Q(()=>{Prism.languages.python={comment:{pattern:/(^|[^\\])#.*/,lookbehind:!0,greedy:!0},"string-interpolation":{pattern:/(?:f|fr|rf)(?:("""|''')[\s\S]*?\1|("|')(?:\\.|(?!\2)[^\\\r\n])*\2)/i,greedy:!0,inside:{interpolation:{pattern:/((?:^|[^{])(?:\{\{)*)\{(?!\{)(?:[^{}]|\{(?!\{)(?:[^{}]|\{(?!\{)(?:[^{}])+\})+\})+\}/,lookbehind:!0,inside:{"format-spec":{pattern:/(:)[^:(){}]+(?=\}$)/,lookbehind:!0},"conversion-option":{pattern:/![sra](?=[:}]$)/,alias:"punctuation"},rest:null}},string:/[\s\S]+/}},"triple-quoted-string":{pattern:/(?:[rub]|br|rb)?("""|''')[\s\S]*?\1/i,greedy:!0,alias:"string"},string:{pattern:/(?:[rub]|br|rb)?("|')(?:\\.|(?!\1)[^\\\r\n])*\1/i,greedy:!0},function:{pattern:/((?:^|\s)def[ \t]+)[a-zA-Z_]\w*(?=\s*\()/g,lookbehind:!0},"class-name":{pattern:/(\bclass\s+)\w+/i,lookbehind:!0},decorator:{pattern:/(^[\t ]*)@\w+(?:\.\w+)*/m,lookbehind:!0,alias:["annotation","punctuation"],inside:{punctuation:/\./}},keyword:/\b(?:_(?=\s*:)|and|as|assert|async|await|break|case|class|continue|def|del|elif|else|except|exec|finally|for|from|global|if|import|in|is|lambda|match|nonlocal|not|or|pass|print|raise|return|try|while|with|yield)\b/,builtin:/\b(?:__import__|abs|all|any|apply|ascii|basestring|bin|bool|buffer|bytearray|bytes|callable|chr|classmethod|cmp|coerce|compile|complex|delattr|dict|dir|divmod|enumerate|eval|execfile|file|filter|float|format|frozenset|getattr|globals|hasattr|hash|help|hex|id|input|int|intern|isinstance|issubclass|iter|len|list|locals|long|map|max|memoryview|min|next|object|oct|open|ord|pow|property|range|raw_input|reduce|reload|repr|reversed|round|set|setattr|slice|sorted|staticmethod|str|sum|super|tuple|type|unichr|unicode|vars|xrange|zip)\b/,boolean:/\b(?:False|None|True)\b/,number:/\b0(?:b(?:_?[01])+|o(?:_?[0-7])+|x(?:_?[a-f0-9])+)\b|(?:\b\d+(?:_\d+)*(?:\.(?:\d+(?:_\d+)*)?)?|\B\.\d+(?:_\d+)*)(?:e[+-]?\d+(?:_\d+)*)?j?(?!\w)/i,operator:/[-+%=]=?|!=|:=|\*\*?=?|\/\/?=?|<[<=>]?|>[=>]?|[&|^~]/,punctuation:/[{}[\];(),.:]/};Prism.languages.python["string-interpolation"].inside.interpolation.inside.rest=Prism.languages.python;Prism.languages.py=Prism.languages.python});var _f=Q(()=>{Prism.languages.go=Prism.languages.extend("clike",{string:{pattern:/(^|[^\\])"(?:\\.|[^"\\\r\n])*"|`[^`]*`/,lookbehind:!0,greedy:!0},keyword:/\b(?:break|case|chan|const|continue|default|defer|else|fallthrough|for|func|go(?:to)?|if|import|interface|map|package|range|return|select|struct|switch|type|var)\b/,boolean:/\b(?:_|false|iota|nil|true)\b/,number:[/\b0(?:b[01_]+|o[0-7_]+)i?\b/i,/\b0x(?:[a-f\d_]+(?:\.[a-f\d_]*)?|\.[a-f\d_]+)(?:p[+-]?\d+(?:_\d+)*)?i?(?!\w)/i,/(?:\b\d[\d_]*(?:\.[\d_]*)?|\B\.\d[\d_]*)(?:e[+-]?[\d_]+)?i?(?!\w)/i],operator:/[*\/%^!=]=?|\+[=+]?|-[=-]?|\|[=|]?|&(?:=|&|\^=?)?|>(?:>=?|=)?|<(?:<=?|=|-)?|:=|\.\.\./,builtin:/\b(?:append|bool|byte|cap|close|complex|complex(?:64|128)|copy|delete|error|float(?:32|64)|u?int(?:8|16|32|64)?|imag|len|make|new|panic|print(?:ln)?|real|recover|rune|string|uintptr)\b/});Prism.languages.insertBefore("go","string",{char:{pattern:/'(?:\\.|[^'\\\r\n]){0,10}'/,greedy:!0}});delete Prism.languages.go["class-name"]});var Sf=Q(()=>{(function(e){for(var a=/\/\*(?:[^*/]|\*(?!\/)|\/(?!\*)|<self>)*\*\//.source,t=0;t<2;t++)a=a.replace(/<self>/g,function(){return a});a=a.replace(/<self>/g,function(){return/[^\s\S]/.source}),e.languages.rust={comment:[{pattern:RegExp(/(^|[^\\])/.source+a),lookbehind:!0,greedy:!0},{pattern:/(^|[^\\:])\/\/.*/,lookbehind:!0,greedy:!0}],string:{pattern:/b?"(?:\\[\s\S]|[^\\"])*"|b?r(#*)"(?:[^"]|"(?!\1))*"\1/,greedy:!0},char:{pattern:/b?'(?:\\(?:x[0-7][\da-fA-F]|u\{(?:[\da-fA-F]_*){1,6}\}|.)|[^\\\r\n\t'])'/,greedy:!0},attribute:{pattern:/#!?\[(?:[^\[\]"]|"(?:\\[\s\S]|[^\\"])*")*\]/,greedy:!0,alias:"attr-name",inside:{string:null}},"closure-params":{pattern:/([=(,:]\s*|\bmove\s*)\|[^|]*\||\|[^|]*\|(?=\s*(?:\{|->))/,lookbehind:!0,greedy:!0,inside:{"closure-punctuation":{pattern:/^\||\|$/,alias:"punctuation"},rest:null}},"lifetime-annotation":{pattern:/'\w+/,alias:"symbol"},"fragment-specifier":{pattern:/(\$\w+:)[a-z]+/,lookbehind:!0,alias:"punctuation"},variable:/\$\w+/,"function-definition":{pattern:/(\bfn\s+)\w+/,lookbehind:!0,alias:"function"},"type-definition":{pattern:/(\b(?:enum|struct|trait|type|union)\s+)\w+/,lookbehind:!0,alias:"class-name"},"module-declaration":[{pattern:/(\b(?:crate|mod)\s+)[a-z][a-z_\d]*/,lookbehind:!0,alias:"namespace"},{pattern:/(\b(?:crate|self|super)\s*)::\s*[a-z][a-z_\d]*\b(?:\s*::(?:\s*[a-z][a-z_\d]*\s*::)*)?/,lookbehind:!0,alias:"namespace",inside:{punctuation:/::/}}],keyword:[/\b(?:Self|abstract|as|async|await|become|box|break|const|continue|crate|do|dyn|else|enum|extern|final|fn|for|if|impl|in|let|loop|macro|match|mod|move|mut|override|priv|pub|ref|return|self|static|struct|super|trait|try|type|typeof|union|unsafe|unsized|use|virtual|where|while|yield)\b/,/\b(?:bool|char|f(?:32|64)|[ui](?:8|16|32|64|128|size)|str)\b/],function:/\b[a-z_]\w*(?=\s*(?:::\s*<|\())/,macro:{pattern:/\b\w+!/,alias:"property"},constant:/\b[A-Z_][A-Z_\d]+\b/,"class-name":/\b[A-Z]\w*\b/,namespace:{pattern:/(?:\b[a-z][a-z_\d]*\s*::\s*)*\b[a-z][a-z_\d]*\s*::(?!\s*<)/,inside:{punctuation:/::/}},number:/\b(?:0x[\dA-Fa-f](?:_?[\dA-Fa-f])*|0o[0-7](?:_?[0-7])*|0b[01](?:_?[01])*|(?:(?:\d(?:_?\d)*)?\.)?\d(?:_?\d)*(?:[Ee][+-]?\d+)?)(?:_?(?:f32|f64|[iu](?:8|16|32|64|size)?))?\b/,boolean:/\b(?:false|true)\b/,punctuation:/->|\.\.=|\.{1,3}|::|[{}[\];(),:]/,operator:/[-+*\/%!^]=?|=[=>]?|&[&=]?|\|[|=]?|<<?=?|>>?=?|[@?]/},e.languages.rust["closure-params"].inside.rest=e.languages.rust,e.languages.rust.attribute.inside.string=e.languages.rust.string})(Prism)});var Tf=Q(()=>{(function(e){var a=/\b(?:abstract|assert|boolean|break|byte|case|catch|char|class|const|continue|default|do|double|else|enum|exports|extends|final|finally|float|for|goto|if|implements|import|instanceof|int|interface|long|module|native|new|non-sealed|null|open|opens|package|permits|private|protected|provides|public|record(?!\s*[(){}[\]<>=%~.:,;?+\-*/&|^])|requires|return|sealed|short|static|strictfp|super|switch|synchronized|this|throw|throws|to|transient|transitive|try|uses|var|void|volatile|while|with|yield)\b/,t=/(?:[a-z]\w*\s*\.\s*)*(?:[A-Z]\w*\s*\.\s*)*/.source,r={pattern:RegExp(/(^|[^\w.])/.source+t+/[A-Z](?:[\d_A-Z]*[a-z]\w*)?\b/.source),lookbehind:!0,inside:{namespace:{pattern:/^[a-z]\w*(?:\s*\.\s*[a-z]\w*)*(?:\s*\.)?/,inside:{punctuation:/\./}},punctuation:/\./}};e.languages.java=e.languages.extend("clike",{string:{pattern:/(^|[^\\])"(?:\\.|[^"\\\r\n])*"/,lookbehind:!0,greedy:!0},"class-name":[r,{pattern:RegExp(/(^|[^\w.])/.source+t+/[A-Z]\w*(?=\s+\w+\s*[;,=()]|\s*(?:\[[\s,]*\]\s*)?::\s*new\b)/.source),lookbehind:!0,inside:r.inside},{pattern:RegExp(/(\b(?:class|enum|extends|implements|instanceof|interface|new|record|throws)\s+)/.source+t+/[A-Z]\w*\b/.source),lookbehind:!0,inside:r.inside}],keyword:a,function:[e.languages.clike.function,{pattern:/(::\s*)[a-z_]\w*/,lookbehind:!0}],number:/\b0b[01][01_]*L?\b|\b0x(?:\.[\da-f_p+-]+|[\da-f_]+(?:\.[\da-f_p+-]+)?)\b|(?:\b\d[\d_]*(?:\.[\d_]*)?|\B\.\d[\d_]*)(?:e[+-]?\d[\d_]*)?[dfl]?/i,operator:{pattern:/(^|[^.])(?:<<=?|>>>?=?|->|--|\+\+|&&|\|\||::|[?:~]|[-+*/%&|^!=<>]=?)/m,lookbehind:!0},constant:/\b[A-Z][A-Z_\d]+\b/}),e.languages.insertBefore("java","string",{"triple-quoted-string":{pattern:/"""[ \t]*[\r\n](?:(?:"|"")?(?:\\.|[^"\\]))*"""/,greedy:!0,alias:"string"},char:{pattern:/'(?:\\.|[^'\\\r\n]){1,6}'/,greedy:!0}}),e.languages.insertBefore("java","class-name",{annotation:{pattern:/(^|[^.])@\w+(?:\s*\.\s*\w+)*/,lookbehind:!0,alias:"punctuation"},generics:{pattern:/<(?:[\w\s,.?]|&(?!&)|<(?:[\w\s,.?]|&(?!&)|<(?:[\w\s,.?]|&(?!&)|<(?:[\w\s,.?]|&(?!&))*>)*>)*>)*>/,inside:{"class-name":r,keyword:a,punctuation:/[<>(),.:]/,operator:/[?&|]/}},import:[{pattern:RegExp(/(\bimport\s+)/.source+t+/(?:[A-Z]\w*|\*)(?=\s*;)/.source),lookbehind:!0,inside:{namespace:r.inside.namespace,punctuation:/\./,operator:/\*/,"class-name":/\w+/}},{pattern:RegExp(/(\bimport\s+static\s+)/.source+t+/(?:\w+|\*)(?=\s*;)/.source),lookbehind:!0,alias:"static",inside:{namespace:r.inside.namespace,static:/\b\w+$/,punctuation:/\./,operator:/\*/,"class-name":/\w+/}}],namespace:{pattern:RegExp(/(\b(?:exports|import(?:\s+static)?|module|open|opens|package|provides|requires|to|transitive|uses|with)\s+)(?!<keyword>)[a-z]\w*(?:\.[a-z]\w*)*\.?/.source.replace(/<keyword>/g,function(){return a.source})),lookbehind:!0,inside:{punctuation:/\./}}})})(Prism)});var Ef=Q(()=>{Prism.languages.c=Prism.languages.extend("clike",{comment:{pattern:/\/\/(?:[^\r\n\\]|\\(?:\r\n?|\n|(?![\r\n])))*|\/\*[\s\S]*?(?:\*\/|$)/,greedy:!0},string:{pattern:/"(?:\\(?:\r\n|[\s\S])|[^"\\\r\n])*"/,greedy:!0},"class-name":{pattern:/(\b(?:enum|struct)\s+(?:__attribute__\s*\(\([\s\S]*?\)\)\s*)?)\w+|\b[a-z]\w*_t\b/,lookbehind:!0},keyword:/\b(?:_Alignas|_Alignof|_Atomic|_Bool|_Complex|_Generic|_Imaginary|_Noreturn|_Static_assert|_Thread_local|__attribute__|asm|auto|break|case|char|const|continue|default|do|double|else|enum|extern|float|for|goto|if|inline|int|long|register|return|short|signed|sizeof|static|struct|switch|typedef|typeof|union|unsigned|void|volatile|while)\b/,function:/\b[a-z_]\w*(?=\s*\()/i,number:/(?:\b0x(?:[\da-f]+(?:\.[\da-f]*)?|\.[\da-f]+)(?:p[+-]?\d+)?|(?:\b\d+(?:\.\d*)?|\B\.\d+)(?:e[+-]?\d+)?)[ful]{0,4}/i,operator:/>>=?|<<=?|->|([-+&|:])\1|[?:~]|[-+*/%&|^!=<>]=?/});Prism.languages.insertBefore("c","string",{char:{pattern:/'(?:\\(?:\r\n|[\s\S])|[^'\\\r\n]){0,32}'/,greedy:!0}});Prism.languages.insertBefore("c","string",{macro:{pattern:/(^[\t ]*)#\s*[a-z](?:[^\r\n\\/]|\/(?!\*)|\/\*(?:[^*]|\*(?!\/))*\*\/|\\(?:\r\n|[\s\S]))*/im,lookbehind:!0,greedy:!0,alias:"property",inside:{string:[{pattern:/^(#\s*include\s*)<[^>]+>/,lookbehind:!0},Prism.languages.c.string],char:Prism.languages.c.char,comment:Prism.languages.c.comment,"macro-name":[{pattern:/(^#\s*define\s+)\w+\b(?!\()/i,lookbehind:!0},{pattern:/(^#\s*define\s+)\w+\b(?=\()/i,lookbehind:!0,alias:"function"}],directive:{pattern:/^(#\s*)[a-z]+/,lookbehind:!0,alias:"keyword"},"directive-hash":/^#/,punctuation:/##|\\(?=[\r\n])/,expression:{pattern:/\S[\s\S]*/,inside:Prism.languages.c}}}});Prism.languages.insertBefore("c","function",{constant:/\b(?:EOF|NULL|SEEK_CUR|SEEK_END|SEEK_SET|__DATE__|__FILE__|__LINE__|__TIMESTAMP__|__TIME__|__func__|stderr|stdin|stdout)\b/});delete Prism.languages.c.boolean});var wf=Q(()=>{(function(e){var a=/\b(?:alignas|alignof|asm|auto|bool|break|case|catch|char|char16_t|char32_t|char8_t|class|co_await|co_return|co_yield|compl|concept|const|const_cast|consteval|constexpr|constinit|continue|decltype|default|delete|do|double|dynamic_cast|else|enum|explicit|export|extern|final|float|for|friend|goto|if|import|inline|int|int16_t|int32_t|int64_t|int8_t|long|module|mutable|namespace|new|noexcept|nullptr|operator|override|private|protected|public|register|reinterpret_cast|requires|return|short|signed|sizeof|static|static_assert|static_cast|struct|switch|template|this|thread_local|throw|try|typedef|typeid|typename|uint16_t|uint32_t|uint64_t|uint8_t|union|unsigned|using|virtual|void|volatile|wchar_t|while)\b/,t=/\b(?!<keyword>)\w+(?:\s*\.\s*\w+)*\b/.source.replace(/<keyword>/g,function(){return a.source});e.languages.cpp=e.languages.extend("c",{"class-name":[{pattern:RegExp(/(\b(?:class|concept|enum|struct|typename)\s+)(?!<keyword>)\w+/.source.replace(/<keyword>/g,function(){return a.source})),lookbehind:!0},/\b[A-Z]\w*(?=\s*::\s*\w+\s*\()/,/\b[A-Z_]\w*(?=\s*::\s*~\w+\s*\()/i,/\b\w+(?=\s*<(?:[^<>]|<(?:[^<>]|<[^<>]*>)*>)*>\s*::\s*\w+\s*\()/],keyword:a,number:{pattern:/(?:\b0b[01']+|\b0x(?:[\da-f']+(?:\.[\da-f']*)?|\.[\da-f']+)(?:p[+-]?[\d']+)?|(?:\b[\d']+(?:\.[\d']*)?|\B\.[\d']+)(?:e[+-]?[\d']+)?)[ful]{0,4}/i,greedy:!0},operator:/>>=?|<<=?|->|--|\+\+|&&|\|\||[?:~]|<=>|[-+*/%&|^!=<>]=?|\b(?:and|and_eq|bitand|bitor|not|not_eq|or|or_eq|xor|xor_eq)\b/,boolean:/\b(?:false|true)\b/}),e.languages.insertBefore("cpp","string",{module:{pattern:RegExp(/(\b(?:import|module)\s+)/.source+"(?:"+/"(?:\\(?:\r\n|[\s\S])|[^"\\\r\n])*"|<[^<>\r\n]*>/.source+"|"+/<mod-name>(?:\s*:\s*<mod-name>)?|:\s*<mod-name>/.source.replace(/<mod-name>/g,function(){return t})+")"),lookbehind:!0,greedy:!0,inside:{string:/^[<"][\s\S]+/,operator:/:/,punctuation:/\./}},"raw-string":{pattern:/R"([^()\\ ]{0,16})\([\s\S]*?\)\1"/,alias:"string",greedy:!0}}),e.languages.insertBefore("cpp","keyword",{"generic-function":{pattern:/\b(?!operator\b)[a-z_]\w*\s*<(?:[^<>]|<[^<>]*>)*>(?=\s*\()/i,inside:{function:/^\w+/,generic:{pattern:/<[\s\S]+/,alias:"class-name",inside:e.languages.cpp}}}}),e.languages.insertBefore("cpp","operator",{"double-colon":{pattern:/::/,alias:"punctuation"}}),e.languages.insertBefore("cpp","class-name",{"base-clause":{pattern:/(\b(?:class|struct)\s+\w+\s*:\s*)[^;{}"'\s]+(?:\s+[^;{}"'\s]+)*(?=\s*[;{])/,lookbehind:!0,greedy:!0,inside:e.languages.extend("cpp",{})}}),e.languages.insertBefore("inside","double-colon",{"class-name":/\b[a-z_]\w*\b(?!\s*::)/i},e.languages.cpp["base-clause"])})(Prism)});var Af=Q(()=>{(function(e){function a(D,G){return D.replace(/<<(\d+)>>/g,function(W,$){return"(?:"+G[+$]+")"})}function t(D,G,W){return RegExp(a(D,G),W||"")}function r(D,G){for(var W=0;W<G;W++)D=D.replace(/<<self>>/g,function(){return"(?:"+D+")"});return D.replace(/<<self>>/g,"[^\\s\\S]")}var n={type:"bool byte char decimal double dynamic float int long object sbyte short string uint ulong ushort var void",typeDeclaration:"class enum interface record struct",contextual:"add alias and ascending async await by descending from(?=\\s*(?:\\w|$)) get global group into init(?=\\s*;) join let nameof not notnull on or orderby partial remove select set unmanaged value when where with(?=\\s*{)",other:"abstract as base break case catch checked const continue default delegate do else event explicit extern finally fixed for foreach goto if implicit in internal is lock namespace new null operator out override params private protected public readonly ref return sealed sizeof stackalloc static switch this throw try typeof unchecked unsafe using virtual volatile while yield"};function o(D){return"\\b(?:"+D.trim().replace(/ /g,"|")+")\\b"}var i=o(n.typeDeclaration),s=RegExp(o(n.type+" "+n.typeDeclaration+" "+n.contextual+" "+n.other)),l=o(n.typeDeclaration+" "+n.contextual+" "+n.other),u=o(n.type+" "+n.typeDeclaration+" "+n.other),d=r(/<(?:[^<>;=+\-*/%&|^]|<<self>>)*>/.source,2),h=r(/\((?:[^()]|<<self>>)*\)/.source,2),p=/@?\b[A-Za-z_]\w*\b/.source,c=a(/<<0>>(?:\s*<<1>>)?/.source,[p,d]),x=a(/(?!<<0>>)<<1>>(?:\s*\.\s*<<1>>)*/.source,[l,c]),v=/\[\s*(?:,\s*)*\]/.source,m=a(/<<0>>(?:\s*(?:\?\s*)?<<1>>)*(?:\s*\?)?/.source,[x,v]),g=a(/[^,()<>[\];=+\-*/%&|^]|<<0>>|<<1>>|<<2>>/.source,[d,h,v]),b=a(/\(<<0>>+(?:,<<0>>+)+\)/.source,[g]),y=a(/(?:<<0>>|<<1>>)(?:\s*(?:\?\s*)?<<2>>)*(?:\s*\?)?/.source,[b,x,v]),_={keyword:s,punctuation:/[<>()?,.:[\]]/},T=/'(?:[^\r\n'\\]|\\.|\\[Uux][\da-fA-F]{1,8})'/.source,S=/"(?:\\.|[^\\"\r\n])*"/.source,E=/@"(?:""|\\[\s\S]|[^\\"])*"(?!")/.source;e.languages.csharp=e.languages.extend("clike",{string:[{pattern:t(/(^|[^$\\])<<0>>/.source,[E]),lookbehind:!0,greedy:!0},{pattern:t(/(^|[^@$\\])<<0>>/.source,[S]),lookbehind:!0,greedy:!0}],"class-name":[{pattern:t(/(\busing\s+static\s+)<<0>>(?=\s*;)/.source,[x]),lookbehind:!0,inside:_},{pattern:t(/(\busing\s+<<0>>\s*=\s*)<<1>>(?=\s*;)/.source,[p,y]),lookbehind:!0,inside:_},{pattern:t(/(\busing\s+)<<0>>(?=\s*=)/.source,[p]),lookbehind:!0},{pattern:t(/(\b<<0>>\s+)<<1>>/.source,[i,c]),lookbehind:!0,inside:_},{pattern:t(/(\bcatch\s*\(\s*)<<0>>/.source,[x]),lookbehind:!0,inside:_},{pattern:t(/(\bwhere\s+)<<0>>/.source,[p]),lookbehind:!0},{pattern:t(/(\b(?:is(?:\s+not)?|as)\s+)<<0>>/.source,[m]),lookbehind:!0,inside:_},{pattern:t(/\b<<0>>(?=\s+(?!<<1>>|with\s*\{)<<2>>(?:\s*[=,;:{)\]]|\s+(?:in|when)\b))/.source,[y,u,p]),inside:_}],keyword:s,number:/(?:\b0(?:x[\da-f_]*[\da-f]|b[01_]*[01])|(?:\B\.\d+(?:_+\d+)*|\b\d+(?:_+\d+)*(?:\.\d+(?:_+\d+)*)?)(?:e[-+]?\d+(?:_+\d+)*)?)(?:[dflmu]|lu|ul)?\b/i,operator:/>>=?|<<=?|[-=]>|([-+&|])\1|~|\?\?=?|[-+*/%&|^!=<>]=?/,punctuation:/\?\.?|::|[{}[\];(),.:]/}),e.languages.insertBefore("csharp","number",{range:{pattern:/\.\./,alias:"operator"}}),e.languages.insertBefore("csharp","punctuation",{"named-parameter":{pattern:t(/([(,]\s*)<<0>>(?=\s*:)/.source,[p]),lookbehind:!0,alias:"punctuation"}}),e.languages.insertBefore("csharp","class-name",{namespace:{pattern:t(/(\b(?:namespace|using)\s+)<<0>>(?:\s*\.\s*<<0>>)*(?=\s*[;{])/.source,[p]),lookbehind:!0,inside:{punctuation:/\./}},"type-expression":{pattern:t(/(\b(?:default|sizeof|typeof)\s*\(\s*(?!\s))(?:[^()\s]|\s(?!\s)|<<0>>)*(?=\s*\))/.source,[h]),lookbehind:!0,alias:"class-name",inside:_},"return-type":{pattern:t(/<<0>>(?=\s+(?:<<1>>\s*(?:=>|[({]|\.\s*this\s*\[)|this\s*\[))/.source,[y,x]),inside:_,alias:"class-name"},"constructor-invocation":{pattern:t(/(\bnew\s+)<<0>>(?=\s*[[({])/.source,[y]),lookbehind:!0,inside:_,alias:"class-name"},"generic-method":{pattern:t(/<<0>>\s*<<1>>(?=\s*\()/.source,[p,d]),inside:{function:t(/^<<0>>/.source,[p]),generic:{pattern:RegExp(d),alias:"class-name",inside:_}}},"type-list":{pattern:t(/\b((?:<<0>>\s+<<1>>|record\s+<<1>>\s*<<5>>|where\s+<<2>>)\s*:\s*)(?:<<3>>|<<4>>|<<1>>\s*<<5>>|<<6>>)(?:\s*,\s*(?:<<3>>|<<4>>|<<6>>))*(?=\s*(?:where|[{;]|=>|$))/.source,[i,c,p,y,s.source,h,/\bnew\s*\(\s*\)/.source]),lookbehind:!0,inside:{"record-arguments":{pattern:t(/(^(?!new\s*\()<<0>>\s*)<<1>>/.source,[c,h]),lookbehind:!0,greedy:!0,inside:e.languages.csharp},keyword:s,"class-name":{pattern:RegExp(y),greedy:!0,inside:_},punctuation:/[,()]/}},preprocessor:{pattern:/(^[\t ]*)#.*/m,lookbehind:!0,alias:"property",inside:{directive:{pattern:/(#)\b(?:define|elif|else|endif|endregion|error|if|line|nullable|pragma|region|undef|warning)\b/,lookbehind:!0,alias:"keyword"}}}});var w=S+"|"+T,k=a(/\/(?![*/])|\/\/[^\r\n]*[\r\n]|\/\*(?:[^*]|\*(?!\/))*\*\/|<<0>>/.source,[w]),C=r(a(/[^"'/()]|<<0>>|\(<<self>>*\)/.source,[k]),2),N=/\b(?:assembly|event|field|method|module|param|property|return|type)\b/.source,R=a(/<<0>>(?:\s*\(<<1>>*\))?/.source,[x,C]);e.languages.insertBefore("csharp","class-name",{attribute:{pattern:t(/((?:^|[^\s\w>)?])\s*\[\s*)(?:<<0>>\s*:\s*)?<<1>>(?:\s*,\s*<<1>>)*(?=\s*\])/.source,[N,R]),lookbehind:!0,greedy:!0,inside:{target:{pattern:t(/^<<0>>(?=\s*:)/.source,[N]),alias:"keyword"},"attribute-arguments":{pattern:t(/\(<<0>>*\)/.source,[C]),inside:e.languages.csharp},"class-name":{pattern:RegExp(x),inside:{punctuation:/\./}},punctuation:/[:,]/}}});var I=/:[^}\r\n]+/.source,L=r(a(/[^"'/()]|<<0>>|\(<<self>>*\)/.source,[k]),2),P=a(/\{(?!\{)(?:(?![}:])<<0>>)*<<1>>?\}/.source,[L,I]),z=r(a(/[^"'/()]|\/(?!\*)|\/\*(?:[^*]|\*(?!\/))*\*\/|<<0>>|\(<<self>>*\)/.source,[w]),2),M=a(/\{(?!\{)(?:(?![}:])<<0>>)*<<1>>?\}/.source,[z,I]);function F(D,G){return{interpolation:{pattern:t(/((?:^|[^{])(?:\{\{)*)<<0>>/.source,[D]),lookbehind:!0,inside:{"format-string":{pattern:t(/(^\{(?:(?![}:])<<0>>)*)<<1>>(?=\}$)/.source,[G,I]),lookbehind:!0,inside:{punctuation:/^:/}},punctuation:/^\{|\}$/,expression:{pattern:/[\s\S]+/,alias:"language-csharp",inside:e.languages.csharp}}},string:/[\s\S]+/}}e.languages.insertBefore("csharp","string",{"interpolation-string":[{pattern:t(/(^|[^\\])(?:\$@|@\$)"(?:""|\\[\s\S]|\{\{|<<0>>|[^\\{"])*"/.source,[P]),lookbehind:!0,greedy:!0,inside:F(P,L)},{pattern:t(/(^|[^@\\])\$"(?:\\.|\{\{|<<0>>|[^\\"{])*"/.source,[M]),lookbehind:!0,greedy:!0,inside:F(M,z)}],char:{pattern:RegExp(T),greedy:!0}}),e.languages.dotnet=e.languages.cs=e.languages.csharp})(Prism)});var Cf=Q(()=>{(function(e){e.languages.ruby=e.languages.extend("clike",{comment:{pattern:/#.*|^=begin\s[\s\S]*?^=end/m,greedy:!0},"class-name":{pattern:/(\b(?:class|module)\s+|\bcatch\s+\()[\w.\\]+|\b[A-Z_]\w*(?=\s*\.\s*new\b)/,lookbehind:!0,inside:{punctuation:/[.\\]/}},keyword:/\b(?:BEGIN|END|alias|and|begin|break|case|class|def|define_method|defined|do|each|else|elsif|end|ensure|extend|for|if|in|include|module|new|next|nil|not|or|prepend|private|protected|public|raise|redo|require|rescue|retry|return|self|super|then|throw|undef|unless|until|when|while|yield)\b/,operator:/\.{2,3}|&\.|===|<?=>|[!=]?~|(?:&&|\|\||<<|>>|\*\*|[+\-*/%<>!^&|=])=?|[?:]/,punctuation:/[(){}[\].,;]/}),e.languages.insertBefore("ruby","operator",{"double-colon":{pattern:/::/,alias:"punctuation"}});var a={pattern:/((?:^|[^\\])(?:\\{2})*)#\{(?:[^{}]|\{[^{}]*\})*\}/,lookbehind:!0,inside:{content:{pattern:/^(#\{)[\s\S]+(?=\}$)/,lookbehind:!0,inside:e.languages.ruby},delimiter:{pattern:/^#\{|\}$/,alias:"punctuation"}}};delete e.languages.ruby.function;var t="(?:"+[/([^a-zA-Z0-9\s{(\[<=])(?:(?!\1)[^\\]|\\[\s\S])*\1/.source,/\((?:[^()\\]|\\[\s\S]|\((?:[^()\\]|\\[\s\S])*\))*\)/.source,/\{(?:[^{}\\]|\\[\s\S]|\{(?:[^{}\\]|\\[\s\S])*\})*\}/.source,/\[(?:[^\[\]\\]|\\[\s\S]|\[(?:[^\[\]\\]|\\[\s\S])*\])*\]/.source,/<(?:[^<>\\]|\\[\s\S]|<(?:[^<>\\]|\\[\s\S])*>)*>/.source].join("|")+")",r=/(?:"(?:\\.|[^"\\\r\n])*"|(?:\b[a-zA-Z_]\w*|[^\s\0-\x7F]+)[?!]?|\$.)/.source;e.languages.insertBefore("ruby","keyword",{"regex-literal":[{pattern:RegExp(/%r/.source+t+/[egimnosux]{0,6}/.source),greedy:!0,inside:{interpolation:a,regex:/[\s\S]+/}},{pattern:/(^|[^/])\/(?!\/)(?:\[[^\r\n\]]+\]|\\.|[^[/\\\r\n])+\/[egimnosux]{0,6}(?=\s*(?:$|[\r\n,.;})#]))/,lookbehind:!0,greedy:!0,inside:{interpolation:a,regex:/[\s\S]+/}}],variable:/[@$]+[a-zA-Z_]\w*(?:[?!]|\b)/,symbol:[{pattern:RegExp(/(^|[^:]):/.source+r),lookbehind:!0,greedy:!0},{pattern:RegExp(/([\r\n{(,][ \t]*)/.source+r+/(?=:(?!:))/.source),lookbehind:!0,greedy:!0}],"method-definition":{pattern:/(\bdef\s+)\w+(?:\s*\.\s*\w+)?/,lookbehind:!0,inside:{function:/\b\w+$/,keyword:/^self\b/,"class-name":/^\w+/,punctuation:/\./}}}),e.languages.insertBefore("ruby","string",{"string-literal":[{pattern:RegExp(/%[qQiIwWs]?/.source+t),greedy:!0,inside:{interpolation:a,string:/[\s\S]+/}},{pattern:/("|')(?:#\{[^}]+\}|#(?!\{)|\\(?:\r\n|[\s\S])|(?!\1)[^\\#\r\n])*\1/,greedy:!0,inside:{interpolation:a,string:/[\s\S]+/}},{pattern:/<<[-~]?([a-z_]\w*)[\r\n](?:.*[\r\n])*?[\t ]*\1/i,alias:"heredoc-string",greedy:!0,inside:{delimiter:{pattern:/^<<[-~]?[a-z_]\w*|\b[a-z_]\w*$/i,inside:{symbol:/\b\w+/,punctuation:/^<<[-~]?/}},interpolation:a,string:/[\s\S]+/}},{pattern:/<<[-~]?'([a-z_]\w*)'[\r\n](?:.*[\r\n])*?[\t ]*\1/i,alias:"heredoc-string",greedy:!0,inside:{delimiter:{pattern:/^<<[-~]?'[a-z_]\w*'|\b[a-z_]\w*$/i,inside:{symbol:/\b\w+/,punctuation:/^<<[-~]?'|'$/}},string:/[\s\S]+/}}],"command-literal":[{pattern:RegExp(/%x/.source+t),greedy:!0,inside:{interpolation:a,command:{pattern:/[\s\S]+/,alias:"string"}}},{pattern:/`(?:#\{[^}]+\}|#(?!\{)|\\(?:\r\n|[\s\S])|[^\\`#\r\n])*`/,greedy:!0,inside:{interpolation:a,command:{pattern:/[\s\S]+/,alias:"string"}}}]}),delete e.languages.ruby.string,e.languages.insertBefore("ruby","number",{builtin:/\b(?:Array|Bignum|Binding|Class|Continuation|Dir|Exception|FalseClass|File|Fixnum|Float|Hash|IO|Integer|MatchData|Method|Module|NilClass|Numeric|Object|Proc|Range|Regexp|Stat|String|Struct|Symbol|TMS|Thread|ThreadGroup|Time|TrueClass)\b/,constant:/\b[A-Z][A-Z0-9_]*(?:[?!]|\b)/}),e.languages.rb=e.languages.ruby})(Prism)});var Rf=Q(()=>{(function(e){function a(t,r){return"___"+t.toUpperCase()+r+"___"}Object.defineProperties(e.languages["markup-templating"]={},{buildPlaceholders:{value:function(t,r,n,o){if(t.language===r){var i=t.tokenStack=[];t.code=t.code.replace(n,function(s){if(typeof o=="function"&&!o(s))return s;for(var l=i.length,u;t.code.indexOf(u=a(r,l))!==-1;)++l;return i[l]=s,u}),t.grammar=e.languages.markup}}},tokenizePlaceholders:{value:function(t,r){if(t.language!==r||!t.tokenStack)return;t.grammar=e.languages[r];var n=0,o=Object.keys(t.tokenStack);function i(s){for(var l=0;l<s.length&&!(n>=o.length);l++){var u=s[l];if(typeof u=="string"||u.content&&typeof u.content=="string"){var d=o[n],h=t.tokenStack[d],p=typeof u=="string"?u:u.content,c=a(r,d),x=p.indexOf(c);if(x>-1){++n;var v=p.substring(0,x),m=new e.Token(r,e.tokenize(h,t.grammar),"language-"+r,h),g=p.substring(x+c.length),b=[];v&&b.push.apply(b,i([v])),b.push(m),g&&b.push.apply(b,i([g])),typeof u=="string"?s.splice.apply(s,[l,1].concat(b)):u.content=b}}else u.content&&i(u.content)}return s}i(t.tokens)}}})})(Prism)});var kf=Q(()=>{(function(e){var a=/\/\*[\s\S]*?\*\/|\/\/.*|#(?!\[).*/,t=[{pattern:/\b(?:false|true)\b/i,alias:"boolean"},{pattern:/(::\s*)\b[a-z_]\w*\b(?!\s*\()/i,greedy:!0,lookbehind:!0},{pattern:/(\b(?:case|const)\s+)\b[a-z_]\w*(?=\s*[;=])/i,greedy:!0,lookbehind:!0},/\b(?:null)\b/i,/\b[A-Z_][A-Z0-9_]*\b(?!\s*\()/],r=/\b0b[01]+(?:_[01]+)*\b|\b0o[0-7]+(?:_[0-7]+)*\b|\b0x[\da-f]+(?:_[\da-f]+)*\b|(?:\b\d+(?:_\d+)*\.?(?:\d+(?:_\d+)*)?|\B\.\d+)(?:e[+-]?\d+)?/i,n=/<?=>|\?\?=?|\.{3}|\??->|[!=]=?=?|::|\*\*=?|--|\+\+|&&|\|\||<<|>>|[?~]|[/^|%*&<>.+-]=?/,o=/[{}\[\](),:;]/;e.languages.php={delimiter:{pattern:/\?>$|^<\?(?:php(?=\s)|=)?/i,alias:"important"},comment:a,variable:/\$+(?:\w+\b|(?=\{))/,package:{pattern:/(namespace\s+|use\s+(?:function\s+)?)(?:\\?\b[a-z_]\w*)+\b(?!\\)/i,lookbehind:!0,inside:{punctuation:/\\/}},"class-name-definition":{pattern:/(\b(?:class|enum|interface|trait)\s+)\b[a-z_]\w*(?!\\)\b/i,lookbehind:!0,alias:"class-name"},"function-definition":{pattern:/(\bfunction\s+)[a-z_]\w*(?=\s*\()/i,lookbehind:!0,alias:"function"},keyword:[{pattern:/(\(\s*)\b(?:array|bool|boolean|float|int|integer|object|string)\b(?=\s*\))/i,alias:"type-casting",greedy:!0,lookbehind:!0},{pattern:/([(,?]\s*)\b(?:array(?!\s*\()|bool|callable|(?:false|null)(?=\s*\|)|float|int|iterable|mixed|object|self|static|string)\b(?=\s*\$)/i,alias:"type-hint",greedy:!0,lookbehind:!0},{pattern:/(\)\s*:\s*(?:\?\s*)?)\b(?:array(?!\s*\()|bool|callable|(?:false|null)(?=\s*\|)|float|int|iterable|mixed|never|object|self|static|string|void)\b/i,alias:"return-type",greedy:!0,lookbehind:!0},{pattern:/\b(?:array(?!\s*\()|bool|float|int|iterable|mixed|object|string|void)\b/i,alias:"type-declaration",greedy:!0},{pattern:/(\|\s*)(?:false|null)\b|\b(?:false|null)(?=\s*\|)/i,alias:"type-declaration",greedy:!0,lookbehind:!0},{pattern:/\b(?:parent|self|static)(?=\s*::)/i,alias:"static-context",greedy:!0},{pattern:/(\byield\s+)from\b/i,lookbehind:!0},/\bclass\b/i,{pattern:/((?:^|[^\s>:]|(?:^|[^-])>|(?:^|[^:]):)\s*)\b(?:abstract|and|array|as|break|callable|case|catch|clone|const|continue|declare|default|die|do|echo|else|elseif|empty|enddeclare|endfor|endforeach|endif|endswitch|endwhile|enum|eval|exit|extends|final|finally|fn|for|foreach|function|global|goto|if|implements|include|include_once|instanceof|insteadof|interface|isset|list|match|namespace|never|new|or|parent|print|private|protected|public|readonly|require|require_once|return|self|static|switch|throw|trait|try|unset|use|var|while|xor|yield|__halt_compiler)\b/i,lookbehind:!0}],"argument-name":{pattern:/([(,]\s*)\b[a-z_]\w*(?=\s*:(?!:))/i,lookbehind:!0},"class-name":[{pattern:/(\b(?:extends|implements|instanceof|new(?!\s+self|\s+static))\s+|\bcatch\s*\()\b[a-z_]\w*(?!\\)\b/i,greedy:!0,lookbehind:!0},{pattern:/(\|\s*)\b[a-z_]\w*(?!\\)\b/i,greedy:!0,lookbehind:!0},{pattern:/\b[a-z_]\w*(?!\\)\b(?=\s*\|)/i,greedy:!0},{pattern:/(\|\s*)(?:\\?\b[a-z_]\w*)+\b/i,alias:"class-name-fully-qualified",greedy:!0,lookbehind:!0,inside:{punctuation:/\\/}},{pattern:/(?:\\?\b[a-z_]\w*)+\b(?=\s*\|)/i,alias:"class-name-fully-qualified",greedy:!0,inside:{punctuation:/\\/}},{pattern:/(\b(?:extends|implements|instanceof|new(?!\s+self\b|\s+static\b))\s+|\bcatch\s*\()(?:\\?\b[a-z_]\w*)+\b(?!\\)/i,alias:"class-name-fully-qualified",greedy:!0,lookbehind:!0,inside:{punctuation:/\\/}},{pattern:/\b[a-z_]\w*(?=\s*\$)/i,alias:"type-declaration",greedy:!0},{pattern:/(?:\\?\b[a-z_]\w*)+(?=\s*\$)/i,alias:["class-name-fully-qualified","type-declaration"],greedy:!0,inside:{punctuation:/\\/}},{pattern:/\b[a-z_]\w*(?=\s*::)/i,alias:"static-context",greedy:!0},{pattern:/(?:\\?\b[a-z_]\w*)+(?=\s*::)/i,alias:["class-name-fully-qualified","static-context"],greedy:!0,inside:{punctuation:/\\/}},{pattern:/([(,?]\s*)[a-z_]\w*(?=\s*\$)/i,alias:"type-hint",greedy:!0,lookbehind:!0},{pattern:/([(,?]\s*)(?:\\?\b[a-z_]\w*)+(?=\s*\$)/i,alias:["class-name-fully-qualified","type-hint"],greedy:!0,lookbehind:!0,inside:{punctuation:/\\/}},{pattern:/(\)\s*:\s*(?:\?\s*)?)\b[a-z_]\w*(?!\\)\b/i,alias:"return-type",greedy:!0,lookbehind:!0},{pattern:/(\)\s*:\s*(?:\?\s*)?)(?:\\?\b[a-z_]\w*)+\b(?!\\)/i,alias:["class-name-fully-qualified","return-type"],greedy:!0,lookbehind:!0,inside:{punctuation:/\\/}}],constant:t,function:{pattern:/(^|[^\\\w])\\?[a-z_](?:[\w\\]*\w)?(?=\s*\()/i,lookbehind:!0,inside:{punctuation:/\\/}},property:{pattern:/(->\s*)\w+/,lookbehind:!0},number:r,operator:n,punctuation:o};var i={pattern:/\{\$(?:\{(?:\{[^{}]+\}|[^{}]+)\}|[^{}])+\}|(^|[^\\{])\$+(?:\w+(?:\[[^\r\n\[\]]+\]|->\w+)?)/,lookbehind:!0,inside:e.languages.php},s=[{pattern:/<<<'([^']+)'[\r\n](?:.*[\r\n])*?\1;/,alias:"nowdoc-string",greedy:!0,inside:{delimiter:{pattern:/^<<<'[^']+'|[a-z_]\w*;$/i,alias:"symbol",inside:{punctuation:/^<<<'?|[';]$/}}}},{pattern:/<<<(?:"([^"]+)"[\r\n](?:.*[\r\n])*?\1;|([a-z_]\w*)[\r\n](?:.*[\r\n])*?\2;)/i,alias:"heredoc-string",greedy:!0,inside:{delimiter:{pattern:/^<<<(?:"[^"]+"|[a-z_]\w*)|[a-z_]\w*;$/i,alias:"symbol",inside:{punctuation:/^<<<"?|[";]$/}},interpolation:i}},{pattern:/`(?:\\[\s\S]|[^\\`])*`/,alias:"backtick-quoted-string",greedy:!0},{pattern:/'(?:\\[\s\S]|[^\\'])*'/,alias:"single-quoted-string",greedy:!0},{pattern:/"(?:\\[\s\S]|[^\\"])*"/,alias:"double-quoted-string",greedy:!0,inside:{interpolation:i}}];e.languages.insertBefore("php","variable",{string:s,attribute:{pattern:/#\[(?:[^"'\/#]|\/(?![*/])|\/\/.*$|#(?!\[).*$|\/\*(?:[^*]|\*(?!\/))*\*\/|"(?:\\[\s\S]|[^\\"])*"|'(?:\\[\s\S]|[^\\'])*')+\](?=\s*[a-z$#])/im,greedy:!0,inside:{"attribute-content":{pattern:/^(#\[)[\s\S]+(?=\]$)/,lookbehind:!0,inside:{comment:a,string:s,"attribute-class-name":[{pattern:/([^:]|^)\b[a-z_]\w*(?!\\)\b/i,alias:"class-name",greedy:!0,lookbehind:!0},{pattern:/([^:]|^)(?:\\?\b[a-z_]\w*)+/i,alias:["class-name","class-name-fully-qualified"],greedy:!0,lookbehind:!0,inside:{punctuation:/\\/}}],constant:t,number:r,operator:n,punctuation:o}},delimiter:{pattern:/^#\[|\]$/,alias:"punctuation"}}}}),e.hooks.add("before-tokenize",function(l){if(/<\?/.test(l.code)){var u=/<\?(?:[^"'/#]|\/(?![*/])|("|')(?:\\[\s\S]|(?!\1)[^\\])*\1|(?:\/\/|#(?!\[))(?:[^?\n\r]|\?(?!>))*(?=$|\?>|[\r\n])|#\[|\/\*(?:[^*]|\*(?!\/))*(?:\*\/|$))*?(?:\?>|$)/g;e.languages["markup-templating"].buildPlaceholders(l,"php",u)}}),e.hooks.add("after-tokenize",function(l){e.languages["markup-templating"].tokenizePlaceholders(l,"php")})})(Prism)});var Df=Q(()=>{(function(e){e.languages.kotlin=e.languages.extend("clike",{keyword:{pattern:/(^|[^.])\b(?:abstract|actual|annotation|as|break|by|catch|class|companion|const|constructor|continue|crossinline|data|do|dynamic|else|enum|expect|external|final|finally|for|fun|get|if|import|in|infix|init|inline|inner|interface|internal|is|lateinit|noinline|null|object|open|operator|out|override|package|private|protected|public|reified|return|sealed|set|super|suspend|tailrec|this|throw|to|try|typealias|val|var|vararg|when|where|while)\b/,lookbehind:!0},function:[{pattern:/(?:`[^\r\n`]+`|\b\w+)(?=\s*\()/,greedy:!0},{pattern:/(\.)(?:`[^\r\n`]+`|\w+)(?=\s*\{)/,lookbehind:!0,greedy:!0}],number:/\b(?:0[xX][\da-fA-F]+(?:_[\da-fA-F]+)*|0[bB][01]+(?:_[01]+)*|\d+(?:_\d+)*(?:\.\d+(?:_\d+)*)?(?:[eE][+-]?\d+(?:_\d+)*)?[fFL]?)\b/,operator:/\+[+=]?|-[-=>]?|==?=?|!(?:!|==?)?|[\/*%<>]=?|[?:]:?|\.\.|&&|\|\||\b(?:and|inv|or|shl|shr|ushr|xor)\b/}),delete e.languages.kotlin["class-name"];var a={"interpolation-punctuation":{pattern:/^\$\{?|\}$/,alias:"punctuation"},expression:{pattern:/[\s\S]+/,inside:e.languages.kotlin}};e.languages.insertBefore("kotlin","string",{"string-literal":[{pattern:/"""(?:[^$]|\$(?:(?!\{)|\{[^{}]*\}))*?"""/,alias:"multiline",inside:{interpolation:{pattern:/\$(?:[a-z_]\w*|\{[^{}]*\})/i,inside:a},string:/[\s\S]+/}},{pattern:/"(?:[^"\\\r\n$]|\\.|\$(?:(?!\{)|\{[^{}]*\}))*"/,alias:"singleline",inside:{interpolation:{pattern:/((?:^|[^\\])(?:\\{2})*)\$(?:[a-z_]\w*|\{[^{}]*\})/i,lookbehind:!0,inside:a},string:/[\s\S]+/}}],char:{pattern:/'(?:[^'\\\r\n]|\\(?:.|u[a-fA-F0-9]{0,4}))'/,greedy:!0}}),delete e.languages.kotlin.string,e.languages.insertBefore("kotlin","keyword",{annotation:{pattern:/\B@(?:\w+:)?(?:[A-Z]\w*|\[[^\]]+\])/,alias:"builtin"}}),e.languages.insertBefore("kotlin","function",{label:{pattern:/\b\w+@|@\w+\b/,alias:"symbol"}}),e.languages.kt=e.languages.kotlin,e.languages.kts=e.languages.kotlin})(Prism)});var Lf=Q(()=>{Prism.languages.swift={comment:{pattern:/(^|[^\\:])(?:\/\/.*|\/\*(?:[^/*]|\/(?!\*)|\*(?!\/)|\/\*(?:[^*]|\*(?!\/))*\*\/)*\*\/)/,lookbehind:!0,greedy:!0},"string-literal":[{pattern:RegExp(/(^|[^"#])/.source+"(?:"+/"(?:\\(?:\((?:[^()]|\([^()]*\))*\)|\r\n|[^(])|[^\\\r\n"])*"/.source+"|"+/"""(?:\\(?:\((?:[^()]|\([^()]*\))*\)|[^(])|[^\\"]|"(?!""))*"""/.source+")"+/(?!["#])/.source),lookbehind:!0,greedy:!0,inside:{interpolation:{pattern:/(\\\()(?:[^()]|\([^()]*\))*(?=\))/,lookbehind:!0,inside:null},"interpolation-punctuation":{pattern:/^\)|\\\($/,alias:"punctuation"},punctuation:/\\(?=[\r\n])/,string:/[\s\S]+/}},{pattern:RegExp(/(^|[^"#])(#+)/.source+"(?:"+/"(?:\\(?:#+\((?:[^()]|\([^()]*\))*\)|\r\n|[^#])|[^\\\r\n])*?"/.source+"|"+/"""(?:\\(?:#+\((?:[^()]|\([^()]*\))*\)|[^#])|[^\\])*?"""/.source+")\\2"),lookbehind:!0,greedy:!0,inside:{interpolation:{pattern:/(\\#+\()(?:[^()]|\([^()]*\))*(?=\))/,lookbehind:!0,inside:null},"interpolation-punctuation":{pattern:/^\)|\\#+\($/,alias:"punctuation"},string:/[\s\S]+/}}],directive:{pattern:RegExp(/#/.source+"(?:"+(/(?:elseif|if)\b/.source+"(?:[ 	]*"+/(?:![ \t]*)?(?:\b\w+\b(?:[ \t]*\((?:[^()]|\([^()]*\))*\))?|\((?:[^()]|\([^()]*\))*\))(?:[ \t]*(?:&&|\|\|))?/.source+")+")+"|"+/(?:else|endif)\b/.source+")"),alias:"property",inside:{"directive-name":/^#\w+/,boolean:/\b(?:false|true)\b/,number:/\b\d+(?:\.\d+)*\b/,operator:/!|&&|\|\||[<>]=?/,punctuation:/[(),]/}},literal:{pattern:/#(?:colorLiteral|column|dsohandle|file(?:ID|Literal|Path)?|function|imageLiteral|line)\b/,alias:"constant"},"other-directive":{pattern:/#\w+\b/,alias:"property"},attribute:{pattern:/@\w+/,alias:"atrule"},"function-definition":{pattern:/(\bfunc\s+)\w+/,lookbehind:!0,alias:"function"},label:{pattern:/\b(break|continue)\s+\w+|\b[a-zA-Z_]\w*(?=\s*:\s*(?:for|repeat|while)\b)/,lookbehind:!0,alias:"important"},keyword:/\b(?:Any|Protocol|Self|Type|actor|as|assignment|associatedtype|associativity|async|await|break|case|catch|class|continue|convenience|default|defer|deinit|didSet|do|dynamic|else|enum|extension|fallthrough|fileprivate|final|for|func|get|guard|higherThan|if|import|in|indirect|infix|init|inout|internal|is|isolated|lazy|left|let|lowerThan|mutating|none|nonisolated|nonmutating|open|operator|optional|override|postfix|precedencegroup|prefix|private|protocol|public|repeat|required|rethrows|return|right|safe|self|set|some|static|struct|subscript|super|switch|throw|throws|try|typealias|unowned|unsafe|var|weak|where|while|willSet)\b/,boolean:/\b(?:false|true)\b/,nil:{pattern:/\bnil\b/,alias:"constant"},"short-argument":/\$\d+\b/,omit:{pattern:/\b_\b/,alias:"keyword"},number:/\b(?:[\d_]+(?:\.[\de_]+)?|0x[a-f0-9_]+(?:\.[a-f0-9p_]+)?|0b[01_]+|0o[0-7_]+)\b/i,"class-name":/\b[A-Z](?:[A-Z_\d]*[a-z]\w*)?\b/,function:/\b[a-z_]\w*(?=\s*\()/i,constant:/\b(?:[A-Z_]{2,}|k[A-Z][A-Za-z_]+)\b/,operator:/[-+*/%=!<>&|^~?]+|\.[.\-+*/%=!<>&|^~?]+/,punctuation:/[{}[\]();,.:\\]/};Prism.languages.swift["string-literal"].forEach(function(e){e.inside.interpolation.inside=Prism.languages.swift})});var Pf=Q(()=>{Prism.languages.scala=Prism.languages.extend("java",{"triple-quoted-string":{pattern:/"""[\s\S]*?"""/,greedy:!0,alias:"string"},string:{pattern:/("|')(?:\\.|(?!\1)[^\\\r\n])*\1/,greedy:!0},keyword:/<-|=>|\b(?:abstract|case|catch|class|def|derives|do|else|enum|extends|extension|final|finally|for|forSome|given|if|implicit|import|infix|inline|lazy|match|new|null|object|opaque|open|override|package|private|protected|return|sealed|self|super|this|throw|trait|transparent|try|type|using|val|var|while|with|yield)\b/,number:/\b0x(?:[\da-f]*\.)?[\da-f]+|(?:\b\d+(?:\.\d*)?|\B\.\d+)(?:e\d+)?[dfl]?/i,builtin:/\b(?:Any|AnyRef|AnyVal|Boolean|Byte|Char|Double|Float|Int|Long|Nothing|Short|String|Unit)\b/,symbol:/'[^\d\s\\]\w*/});Prism.languages.insertBefore("scala","triple-quoted-string",{"string-interpolation":{pattern:/\b[a-z]\w*(?:"""(?:[^$]|\$(?:[^{]|\{(?:[^{}]|\{[^{}]*\})*\}))*?"""|"(?:[^$"\r\n]|\$(?:[^{]|\{(?:[^{}]|\{[^{}]*\})*\}))*")/i,greedy:!0,inside:{id:{pattern:/^\w+/,greedy:!0,alias:"function"},escape:{pattern:/\\\$"|\$[$"]/,greedy:!0,alias:"symbol"},interpolation:{pattern:/\$(?:\w+|\{(?:[^{}]|\{[^{}]*\})*\})/,greedy:!0,inside:{punctuation:/^\$\{?|\}$/,expression:{pattern:/[\s\S]+/,inside:Prism.languages.scala}}},string:/[\s\S]+/}}});delete Prism.languages.scala["class-name"];delete Prism.languages.scala.function;delete Prism.languages.scala.constant});var Ff=Q(()=>{(function(e){var a=[/\b(?:async|sync|yield)\*/,/\b(?:abstract|assert|async|await|break|case|catch|class|const|continue|covariant|default|deferred|do|dynamic|else|enum|export|extends|extension|external|factory|final|finally|for|get|hide|if|implements|import|in|interface|library|mixin|new|null|on|operator|part|rethrow|return|set|show|static|super|switch|sync|this|throw|try|typedef|var|void|while|with|yield)\b/],t=/(^|[^\w.])(?:[a-z]\w*\s*\.\s*)*(?:[A-Z]\w*\s*\.\s*)*/.source,r={pattern:RegExp(t+/[A-Z](?:[\d_A-Z]*[a-z]\w*)?\b/.source),lookbehind:!0,inside:{namespace:{pattern:/^[a-z]\w*(?:\s*\.\s*[a-z]\w*)*(?:\s*\.)?/,inside:{punctuation:/\./}}}};e.languages.dart=e.languages.extend("clike",{"class-name":[r,{pattern:RegExp(t+/[A-Z]\w*(?=\s+\w+\s*[;,=()])/.source),lookbehind:!0,inside:r.inside}],keyword:a,operator:/\bis!|\b(?:as|is)\b|\+\+|--|&&|\|\||<<=?|>>=?|~(?:\/=?)?|[+\-*\/%&^|=!<>]=?|\?/}),e.languages.insertBefore("dart","string",{"string-literal":{pattern:/r?(?:("""|''')[\s\S]*?\1|(["'])(?:\\.|(?!\2)[^\\\r\n])*\2(?!\2))/,greedy:!0,inside:{interpolation:{pattern:/((?:^|[^\\])(?:\\{2})*)\$(?:\w+|\{(?:[^{}]|\{[^{}]*\})*\})/,lookbehind:!0,inside:{punctuation:/^\$\{?|\}$/,expression:{pattern:/[\s\S]+/,inside:e.languages.dart}}},string:/[\s\S]+/}},string:void 0}),e.languages.insertBefore("dart","class-name",{metadata:{pattern:/@\w+/,alias:"function"}}),e.languages.insertBefore("dart","class-name",{generics:{pattern:/<(?:[\w\s,.&?]|<(?:[\w\s,.&?]|<(?:[\w\s,.&?]|<[\w\s,.&?]*>)*>)*>)*>/,inside:{"class-name":r,keyword:a,punctuation:/[<>(),.:]/,operator:/[?&|]/}}})})(Prism)});var Nf=Q(()=>{(function(e){var a="\\b(?:BASH|BASHOPTS|BASH_ALIASES|BASH_ARGC|BASH_ARGV|BASH_CMDS|BASH_COMPLETION_COMPAT_DIR|BASH_LINENO|BASH_REMATCH|BASH_SOURCE|BASH_VERSINFO|BASH_VERSION|COLORTERM|COLUMNS|COMP_WORDBREAKS|DBUS_SESSION_BUS_ADDRESS|DEFAULTS_PATH|DESKTOP_SESSION|DIRSTACK|DISPLAY|EUID|GDMSESSION|GDM_LANG|GNOME_KEYRING_CONTROL|GNOME_KEYRING_PID|GPG_AGENT_INFO|GROUPS|HISTCONTROL|HISTFILE|HISTFILESIZE|HISTSIZE|HOME|HOSTNAME|HOSTTYPE|IFS|INSTANCE|JOB|LANG|LANGUAGE|LC_ADDRESS|LC_ALL|LC_IDENTIFICATION|LC_MEASUREMENT|LC_MONETARY|LC_NAME|LC_NUMERIC|LC_PAPER|LC_TELEPHONE|LC_TIME|LESSCLOSE|LESSOPEN|LINES|LOGNAME|LS_COLORS|MACHTYPE|MAILCHECK|MANDATORY_PATH|NO_AT_BRIDGE|OLDPWD|OPTERR|OPTIND|ORBIT_SOCKETDIR|OSTYPE|PAPERSIZE|PATH|PIPESTATUS|PPID|PS1|PS2|PS3|PS4|PWD|RANDOM|REPLY|SECONDS|SELINUX_INIT|SESSION|SESSIONTYPE|SESSION_MANAGER|SHELL|SHELLOPTS|SHLVL|SSH_AUTH_SOCK|TERM|UID|UPSTART_EVENTS|UPSTART_INSTANCE|UPSTART_JOB|UPSTART_SESSION|USER|WINDOWID|XAUTHORITY|XDG_CONFIG_DIRS|XDG_CURRENT_DESKTOP|XDG_DATA_DIRS|XDG_GREETER_DATA_DIR|XDG_MENU_PREFIX|XDG_RUNTIME_DIR|XDG_SEAT|XDG_SEAT_PATH|XDG_SESSION_DESKTOP|XDG_SESSION_ID|XDG_SESSION_PATH|XDG_SESSION_TYPE|XDG_VTNR|XMODIFIERS)\\b",t={pattern:/(^(["']?)\w+\2)[ \t]+\S.*/,lookbehind:!0,alias:"punctuation",inside:null},r={bash:t,environment:{pattern:RegExp("\\$"+a),alias:"constant"},variable:[{pattern:/\$?\(\([\s\S]+?\)\)/,greedy:!0,inside:{variable:[{pattern:/(^\$\(\([\s\S]+)\)\)/,lookbehind:!0},/^\$\(\(/],number:/\b0x[\dA-Fa-f]+\b|(?:\b\d+(?:\.\d*)?|\B\.\d+)(?:[Ee]-?\d+)?/,operator:/--|\+\+|\*\*=?|<<=?|>>=?|&&|\|\||[=!+\-*/%<>^&|]=?|[?~:]/,punctuation:/\(\(?|\)\)?|,|;/}},{pattern:/\$\((?:\([^)]+\)|[^()])+\)|`[^`]+`/,greedy:!0,inside:{variable:/^\$\(|^`|\)$|`$/}},{pattern:/\$\{[^}]+\}/,greedy:!0,inside:{operator:/:[-=?+]?|[!\/]|##?|%%?|\^\^?|,,?/,punctuation:/[\[\]]/,environment:{pattern:RegExp("(\\{)"+a),lookbehind:!0,alias:"constant"}}},/\$(?:\w+|[#?*!@$])/],entity:/\\(?:[abceEfnrtv\\"]|O?[0-7]{1,3}|U[0-9a-fA-F]{8}|u[0-9a-fA-F]{4}|x[0-9a-fA-F]{1,2})/};e.languages.bash={shebang:{pattern:/^#!\s*\/.*/,alias:"important"},comment:{pattern:/(^|[^"{\\$])#.*/,lookbehind:!0},"function-name":[{pattern:/(\bfunction\s+)[\w-]+(?=(?:\s*\(?:\s*\))?\s*\{)/,lookbehind:!0,alias:"function"},{pattern:/\b[\w-]+(?=\s*\(\s*\)\s*\{)/,alias:"function"}],"for-or-select":{pattern:/(\b(?:for|select)\s+)\w+(?=\s+in\s)/,alias:"variable",lookbehind:!0},"assign-left":{pattern:/(^|[\s;|&]|[<>]\()\w+(?:\.\w+)*(?=\+?=)/,inside:{environment:{pattern:RegExp("(^|[\\s;|&]|[<>]\\()"+a),lookbehind:!0,alias:"constant"}},alias:"variable",lookbehind:!0},parameter:{pattern:/(^|\s)-{1,2}(?:\w+:[+-]?)?\w+(?:\.\w+)*(?=[=\s]|$)/,alias:"variable",lookbehind:!0},string:[{pattern:/((?:^|[^<])<<-?\s*)(\w+)\s[\s\S]*?(?:\r?\n|\r)\2/,lookbehind:!0,greedy:!0,inside:r},{pattern:/((?:^|[^<])<<-?\s*)(["'])(\w+)\2\s[\s\S]*?(?:\r?\n|\r)\3/,lookbehind:!0,greedy:!0,inside:{bash:t}},{pattern:/(^|[^\\](?:\\\\)*)"(?:\\[\s\S]|\$\([^)]+\)|\$(?!\()|`[^`]+`|[^"\\`$])*"/,lookbehind:!0,greedy:!0,inside:r},{pattern:/(^|[^$\\])'[^']*'/,lookbehind:!0,greedy:!0},{pattern:/\$'(?:[^'\\]|\\[\s\S])*'/,greedy:!0,inside:{entity:r.entity}}],environment:{pattern:RegExp("\\$?"+a),alias:"constant"},variable:r.variable,function:{pattern:/(^|[\s;|&]|[<>]\()(?:add|apropos|apt|apt-cache|apt-get|aptitude|aspell|automysqlbackup|awk|basename|bash|bc|bconsole|bg|bzip2|cal|cargo|cat|cfdisk|chgrp|chkconfig|chmod|chown|chroot|cksum|clear|cmp|column|comm|composer|cp|cron|crontab|csplit|curl|cut|date|dc|dd|ddrescue|debootstrap|df|diff|diff3|dig|dir|dircolors|dirname|dirs|dmesg|docker|docker-compose|du|egrep|eject|env|ethtool|expand|expect|expr|fdformat|fdisk|fg|fgrep|file|find|fmt|fold|format|free|fsck|ftp|fuser|gawk|git|gparted|grep|groupadd|groupdel|groupmod|groups|grub-mkconfig|gzip|halt|head|hg|history|host|hostname|htop|iconv|id|ifconfig|ifdown|ifup|import|install|ip|java|jobs|join|kill|killall|less|link|ln|locate|logname|logrotate|look|lpc|lpr|lprint|lprintd|lprintq|lprm|ls|lsof|lynx|make|man|mc|mdadm|mkconfig|mkdir|mke2fs|mkfifo|mkfs|mkisofs|mknod|mkswap|mmv|more|most|mount|mtools|mtr|mutt|mv|nano|nc|netstat|nice|nl|node|nohup|notify-send|npm|nslookup|op|open|parted|passwd|paste|pathchk|ping|pkill|pnpm|podman|podman-compose|popd|pr|printcap|printenv|ps|pushd|pv|quota|quotacheck|quotactl|ram|rar|rcp|reboot|remsync|rename|renice|rev|rm|rmdir|rpm|rsync|scp|screen|sdiff|sed|sendmail|seq|service|sftp|sh|shellcheck|shuf|shutdown|sleep|slocate|sort|split|ssh|stat|strace|su|sudo|sum|suspend|swapon|sync|sysctl|tac|tail|tar|tee|time|timeout|top|touch|tr|traceroute|tsort|tty|umount|uname|unexpand|uniq|units|unrar|unshar|unzip|update-grub|uptime|useradd|userdel|usermod|users|uudecode|uuencode|v|vcpkg|vdir|vi|vim|virsh|vmstat|wait|watch|wc|wget|whereis|which|who|whoami|write|xargs|xdg-open|yarn|yes|zenity|zip|zsh|zypper)(?=$|[)\s;|&])/,lookbehind:!0},keyword:{pattern:/(^|[\s;|&]|[<>]\()(?:case|do|done|elif|else|esac|fi|for|function|if|in|select|then|until|while)(?=$|[)\s;|&])/,lookbehind:!0},builtin:{pattern:/(^|[\s;|&]|[<>]\()(?:\.|:|alias|bind|break|builtin|caller|cd|command|continue|declare|echo|enable|eval|exec|exit|export|getopts|hash|help|let|local|logout|mapfile|printf|pwd|read|readarray|readonly|return|set|shift|shopt|source|test|times|trap|type|typeset|ulimit|umask|unalias|unset)(?=$|[)\s;|&])/,lookbehind:!0,alias:"class-name"},boolean:{pattern:/(^|[\s;|&]|[<>]\()(?:false|true)(?=$|[)\s;|&])/,lookbehind:!0},"file-descriptor":{pattern:/\B&\d\b/,alias:"important"},operator:{pattern:/\d?<>|>\||\+=|=[=~]?|!=?|<<[<-]?|[&\d]?>>|\d[<>]&?|[<>][&=]?|&[>&]?|\|[&|]?/,inside:{"file-descriptor":{pattern:/^\d/,alias:"important"}}},punctuation:/\$?\(\(?|\)\)?|\.\.|[{}[\];\\]/,number:{pattern:/(^|\s)(?:[1-9]\d*|0)(?:[.,]\d+)?\b/,lookbehind:!0}},t.inside=e.languages.bash;for(var n=["comment","function-name","for-or-select","assign-left","parameter","string","environment","function","keyword","builtin","boolean","file-descriptor","operator","punctuation","number"],o=r.variable[1].inside,i=0;i<n.length;i++)o[n[i]]=e.languages.bash[n[i]];e.languages.sh=e.languages.bash,e.languages.shell=e.languages.bash})(Prism)});var If=Q(()=>{Prism.languages.json={property:{pattern:/(^|[^\\])"(?:\\.|[^\\"\r\n])*"(?=\s*:)/,lookbehind:!0,greedy:!0},string:{pattern:/(^|[^\\])"(?:\\.|[^\\"\r\n])*"(?!\s*:)/,lookbehind:!0,greedy:!0},comment:{pattern:/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/,greedy:!0},number:/-?\b\d+(?:\.\d+)?(?:e[+-]?\d+)?\b/i,punctuation:/[{}[\],]/,operator:/:/,boolean:/\b(?:false|true)\b/,null:{pattern:/\bnull\b/,alias:"keyword"}};Prism.languages.webmanifest=Prism.languages.json});var Mf=Q(()=>{(function(e){var a=/[*&][^\s[\]{},]+/,t=/!(?:<[\w\-%#;/?:@&=+$,.!~*'()[\]]+>|(?:[a-zA-Z\d-]*!)?[\w\-%#;/?:@&=+$.~*'()]+)?/,r="(?:"+t.source+"(?:[ 	]+"+a.source+")?|"+a.source+"(?:[ 	]+"+t.source+")?)",n=/(?:[^\s\x00-\x08\x0e-\x1f!"#%&'*,\-:>?@[\]`{|}\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]|[?:-]<PLAIN>)(?:[ \t]*(?:(?![#:])<PLAIN>|:<PLAIN>))*/.source.replace(/<PLAIN>/g,function(){return/[^\s\x00-\x08\x0e-\x1f,[\]{}\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]/.source}),o=/"(?:[^"\\\r\n]|\\.)*"|'(?:[^'\\\r\n]|\\.)*'/.source;function i(s,l){l=(l||"").replace(/m/g,"")+"m";var u=/([:\-,[{]\s*(?:\s<<prop>>[ \t]+)?)(?:<<value>>)(?=[ \t]*(?:$|,|\]|\}|(?:[\r\n]\s*)?#))/.source.replace(/<<prop>>/g,function(){return r}).replace(/<<value>>/g,function(){return s});return RegExp(u,l)}e.languages.yaml={scalar:{pattern:RegExp(/([\-:]\s*(?:\s<<prop>>[ \t]+)?[|>])[ \t]*(?:((?:\r?\n|\r)[ \t]+)\S[^\r\n]*(?:\2[^\r\n]+)*)/.source.replace(/<<prop>>/g,function(){return r})),lookbehind:!0,alias:"string"},comment:/#.*/,key:{pattern:RegExp(/((?:^|[:\-,[{\r\n?])[ \t]*(?:<<prop>>[ \t]+)?)<<key>>(?=\s*:\s)/.source.replace(/<<prop>>/g,function(){return r}).replace(/<<key>>/g,function(){return"(?:"+n+"|"+o+")"})),lookbehind:!0,greedy:!0,alias:"atrule"},directive:{pattern:/(^[ \t]*)%.+/m,lookbehind:!0,alias:"important"},datetime:{pattern:i(/\d{4}-\d\d?-\d\d?(?:[tT]|[ \t]+)\d\d?:\d{2}:\d{2}(?:\.\d*)?(?:[ \t]*(?:Z|[-+]\d\d?(?::\d{2})?))?|\d{4}-\d{2}-\d{2}|\d\d?:\d{2}(?::\d{2}(?:\.\d*)?)?/.source),lookbehind:!0,alias:"number"},boolean:{pattern:i(/false|true/.source,"i"),lookbehind:!0,alias:"important"},null:{pattern:i(/null|~/.source,"i"),lookbehind:!0,alias:"important"},string:{pattern:i(o),lookbehind:!0,greedy:!0},number:{pattern:i(/[+-]?(?:0x[\da-f]+|0o[0-7]+|(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?|\.inf|\.nan)/.source,"i"),lookbehind:!0},tag:t,important:a,punctuation:/---|[:[\]{}\-,|>?]|\.\.\./},e.languages.yml=e.languages.yaml})(Prism)});var zf=Q(()=>{(function(e){var a=/(?:[\w-]+|'[^'\n\r]*'|"(?:\\.|[^\\"\r\n])*")/.source;function t(r){return r.replace(/__/g,function(){return a})}e.languages.toml={comment:{pattern:/#.*/,greedy:!0},table:{pattern:RegExp(t(/(^[\t ]*\[\s*(?:\[\s*)?)__(?:\s*\.\s*__)*(?=\s*\])/.source),"m"),lookbehind:!0,greedy:!0,alias:"class-name"},key:{pattern:RegExp(t(/(^[\t ]*|[{,]\s*)__(?:\s*\.\s*__)*(?=\s*=)/.source),"m"),lookbehind:!0,greedy:!0,alias:"property"},string:{pattern:/"""(?:\\[\s\S]|[^\\])*?"""|'''[\s\S]*?'''|'[^'\n\r]*'|"(?:\\.|[^\\"\r\n])*"/,greedy:!0},date:[{pattern:/\b\d{4}-\d{2}-\d{2}(?:[T\s]\d{2}:\d{2}:\d{2}(?:\.\d+)?(?:Z|[+-]\d{2}:\d{2})?)?\b/i,alias:"number"},{pattern:/\b\d{2}:\d{2}:\d{2}(?:\.\d+)?\b/,alias:"number"}],number:/(?:\b0(?:x[\da-zA-Z]+(?:_[\da-zA-Z]+)*|o[0-7]+(?:_[0-7]+)*|b[10]+(?:_[10]+)*))\b|[-+]?\b\d+(?:_\d+)*(?:\.\d+(?:_\d+)*)?(?:[eE][+-]?\d+(?:_\d+)*)?\b|[-+]?\b(?:inf|nan)\b/,boolean:/\b(?:false|true)\b/,punctuation:/[.,=[\]{}]/}})(Prism)});var Gf=Q(()=>{Prism.languages.sql={comment:{pattern:/(^|[^\\])(?:\/\*[\s\S]*?\*\/|(?:--|\/\/|#).*)/,lookbehind:!0},variable:[{pattern:/@(["'`])(?:\\[\s\S]|(?!\1)[^\\])+\1/,greedy:!0},/@[\w.$]+/],string:{pattern:/(^|[^@\\])("|')(?:\\[\s\S]|(?!\2)[^\\]|\2\2)*\2/,greedy:!0,lookbehind:!0},identifier:{pattern:/(^|[^@\\])`(?:\\[\s\S]|[^`\\]|``)*`/,greedy:!0,lookbehind:!0,inside:{punctuation:/^`|`$/}},function:/\b(?:AVG|COUNT|FIRST|FORMAT|LAST|LCASE|LEN|MAX|MID|MIN|MOD|NOW|ROUND|SUM|UCASE)(?=\s*\()/i,keyword:/\b(?:ACTION|ADD|AFTER|ALGORITHM|ALL|ALTER|ANALYZE|ANY|APPLY|AS|ASC|AUTHORIZATION|AUTO_INCREMENT|BACKUP|BDB|BEGIN|BERKELEYDB|BIGINT|BINARY|BIT|BLOB|BOOL|BOOLEAN|BREAK|BROWSE|BTREE|BULK|BY|CALL|CASCADED?|CASE|CHAIN|CHAR(?:ACTER|SET)?|CHECK(?:POINT)?|CLOSE|CLUSTERED|COALESCE|COLLATE|COLUMNS?|COMMENT|COMMIT(?:TED)?|COMPUTE|CONNECT|CONSISTENT|CONSTRAINT|CONTAINS(?:TABLE)?|CONTINUE|CONVERT|CREATE|CROSS|CURRENT(?:_DATE|_TIME|_TIMESTAMP|_USER)?|CURSOR|CYCLE|DATA(?:BASES?)?|DATE(?:TIME)?|DAY|DBCC|DEALLOCATE|DEC|DECIMAL|DECLARE|DEFAULT|DEFINER|DELAYED|DELETE|DELIMITERS?|DENY|DESC|DESCRIBE|DETERMINISTIC|DISABLE|DISCARD|DISK|DISTINCT|DISTINCTROW|DISTRIBUTED|DO|DOUBLE|DROP|DUMMY|DUMP(?:FILE)?|DUPLICATE|ELSE(?:IF)?|ENABLE|ENCLOSED|END|ENGINE|ENUM|ERRLVL|ERRORS|ESCAPED?|EXCEPT|EXEC(?:UTE)?|EXISTS|EXIT|EXPLAIN|EXTENDED|FETCH|FIELDS|FILE|FILLFACTOR|FIRST|FIXED|FLOAT|FOLLOWING|FOR(?: EACH ROW)?|FORCE|FOREIGN|FREETEXT(?:TABLE)?|FROM|FULL|FUNCTION|GEOMETRY(?:COLLECTION)?|GLOBAL|GOTO|GRANT|GROUP|HANDLER|HASH|HAVING|HOLDLOCK|HOUR|IDENTITY(?:COL|_INSERT)?|IF|IGNORE|IMPORT|INDEX|INFILE|INNER|INNODB|INOUT|INSERT|INT|INTEGER|INTERSECT|INTERVAL|INTO|INVOKER|ISOLATION|ITERATE|JOIN|KEYS?|KILL|LANGUAGE|LAST|LEAVE|LEFT|LEVEL|LIMIT|LINENO|LINES|LINESTRING|LOAD|LOCAL|LOCK|LONG(?:BLOB|TEXT)|LOOP|MATCH(?:ED)?|MEDIUM(?:BLOB|INT|TEXT)|MERGE|MIDDLEINT|MINUTE|MODE|MODIFIES|MODIFY|MONTH|MULTI(?:LINESTRING|POINT|POLYGON)|NATIONAL|NATURAL|NCHAR|NEXT|NO|NONCLUSTERED|NULLIF|NUMERIC|OFF?|OFFSETS?|ON|OPEN(?:DATASOURCE|QUERY|ROWSET)?|OPTIMIZE|OPTION(?:ALLY)?|ORDER|OUT(?:ER|FILE)?|OVER|PARTIAL|PARTITION|PERCENT|PIVOT|PLAN|POINT|POLYGON|PRECEDING|PRECISION|PREPARE|PREV|PRIMARY|PRINT|PRIVILEGES|PROC(?:EDURE)?|PUBLIC|PURGE|QUICK|RAISERROR|READS?|REAL|RECONFIGURE|REFERENCES|RELEASE|RENAME|REPEAT(?:ABLE)?|REPLACE|REPLICATION|REQUIRE|RESIGNAL|RESTORE|RESTRICT|RETURN(?:ING|S)?|REVOKE|RIGHT|ROLLBACK|ROUTINE|ROW(?:COUNT|GUIDCOL|S)?|RTREE|RULE|SAVE(?:POINT)?|SCHEMA|SECOND|SELECT|SERIAL(?:IZABLE)?|SESSION(?:_USER)?|SET(?:USER)?|SHARE|SHOW|SHUTDOWN|SIMPLE|SMALLINT|SNAPSHOT|SOME|SONAME|SQL|START(?:ING)?|STATISTICS|STATUS|STRIPED|SYSTEM_USER|TABLES?|TABLESPACE|TEMP(?:ORARY|TABLE)?|TERMINATED|TEXT(?:SIZE)?|THEN|TIME(?:STAMP)?|TINY(?:BLOB|INT|TEXT)|TOP?|TRAN(?:SACTIONS?)?|TRIGGER|TRUNCATE|TSEQUAL|TYPES?|UNBOUNDED|UNCOMMITTED|UNDEFINED|UNION|UNIQUE|UNLOCK|UNPIVOT|UNSIGNED|UPDATE(?:TEXT)?|USAGE|USE|USER|USING|VALUES?|VAR(?:BINARY|CHAR|CHARACTER|YING)|VIEW|WAITFOR|WARNINGS|WHEN|WHERE|WHILE|WITH(?: ROLLUP|IN)?|WORK|WRITE(?:TEXT)?|YEAR)\b/i,boolean:/\b(?:FALSE|NULL|TRUE)\b/i,number:/\b0x[\da-f]+\b|\b\d+(?:\.\d*)?|\B\.\d+\b/i,operator:/[-+*\/=%^~]|&&?|\|\|?|!=?|<(?:=>?|<|>)?|>[>=]?|\b(?:AND|BETWEEN|DIV|ILIKE|IN|IS|LIKE|NOT|OR|REGEXP|RLIKE|SOUNDS LIKE|XOR)\b/i,punctuation:/[;[\]()`,.]/}});var Bf=Q(()=>{Prism.languages.lua={comment:/^#!.+|--(?:\[(=*)\[[\s\S]*?\]\1\]|.*)/m,string:{pattern:/(["'])(?:(?!\1)[^\\\r\n]|\\z(?:\r\n|\s)|\\(?:\r\n|[^z]))*\1|\[(=*)\[[\s\S]*?\]\2\]/,greedy:!0},number:/\b0x[a-f\d]+(?:\.[a-f\d]*)?(?:p[+-]?\d+)?\b|\b\d+(?:\.\B|(?:\.\d*)?(?:e[+-]?\d+)?\b)|\B\.\d+(?:e[+-]?\d+)?\b/i,keyword:/\b(?:and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|until|while)\b/,function:/(?!\d)\w+(?=\s*(?:[({]))/,operator:[/[-+*%^&|#]|\/\/?|<[<=]?|>[>=]?|[=~]=?/,{pattern:/(^|[^.])\.\.(?!\.)/,lookbehind:!0}],punctuation:/[\[\](){},;]|\.+|:+/}});var Of=Q(()=>{Prism.languages.hcl={comment:/(?:\/\/|#).*|\/\*[\s\S]*?(?:\*\/|$)/,heredoc:{pattern:/<<-?(\w+\b)[\s\S]*?^[ \t]*\1/m,greedy:!0,alias:"string"},keyword:[{pattern:/(?:data|resource)\s+(?:"(?:\\[\s\S]|[^\\"])*")(?=\s+"[\w-]+"\s+\{)/i,inside:{type:{pattern:/(resource|data|\s+)(?:"(?:\\[\s\S]|[^\\"])*")/i,lookbehind:!0,alias:"variable"}}},{pattern:/(?:backend|module|output|provider|provisioner|variable)\s+(?:[\w-]+|"(?:\\[\s\S]|[^\\"])*")\s+(?=\{)/i,inside:{type:{pattern:/(backend|module|output|provider|provisioner|variable)\s+(?:[\w-]+|"(?:\\[\s\S]|[^\\"])*")\s+/i,lookbehind:!0,alias:"variable"}}},/[\w-]+(?=\s+\{)/],property:[/[-\w\.]+(?=\s*=(?!=))/,/"(?:\\[\s\S]|[^\\"])+"(?=\s*[:=])/],string:{pattern:/"(?:[^\\$"]|\\[\s\S]|\$(?:(?=")|\$+(?!\$)|[^"${])|\$\{(?:[^{}"]|"(?:[^\\"]|\\[\s\S])*")*\})*"/,greedy:!0,inside:{interpolation:{pattern:/(^|[^$])\$\{(?:[^{}"]|"(?:[^\\"]|\\[\s\S])*")*\}/,lookbehind:!0,inside:{type:{pattern:/(\b(?:count|data|local|module|path|self|terraform|var)\b\.)[\w\*]+/i,lookbehind:!0,alias:"variable"},keyword:/\b(?:count|data|local|module|path|self|terraform|var)\b/i,function:/\w+(?=\()/,string:{pattern:/"(?:\\[\s\S]|[^\\"])*"/,greedy:!0},number:/\b0x[\da-f]+\b|\b\d+(?:\.\d*)?(?:e[+-]?\d+)?/i,punctuation:/[!\$#%&'()*+,.\/;<=>@\[\\\]^`{|}~?:]/}}}},number:/\b0x[\da-f]+\b|\b\d+(?:\.\d*)?(?:e[+-]?\d+)?/i,boolean:/\b(?:false|true)\b/i,punctuation:/[=\[\]{}]/}});var Uf=Q(()=>{(function(e){var a=/\b(?:bool|bytes|double|s?fixed(?:32|64)|float|[su]?int(?:32|64)|string)\b/;e.languages.protobuf=e.languages.extend("clike",{"class-name":[{pattern:/(\b(?:enum|extend|message|service)\s+)[A-Za-z_]\w*(?=\s*\{)/,lookbehind:!0},{pattern:/(\b(?:rpc\s+\w+|returns)\s*\(\s*(?:stream\s+)?)\.?[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*(?=\s*\))/,lookbehind:!0}],keyword:/\b(?:enum|extend|extensions|import|message|oneof|option|optional|package|public|repeated|required|reserved|returns|rpc(?=\s+\w)|service|stream|syntax|to)\b(?!\s*=\s*\d)/,function:/\b[a-z_]\w*(?=\s*\()/i}),e.languages.insertBefore("protobuf","operator",{map:{pattern:/\bmap<\s*[\w.]+\s*,\s*[\w.]+\s*>(?=\s+[a-z_]\w*\s*[=;])/i,alias:"class-name",inside:{punctuation:/[<>.,]/,builtin:a}},builtin:a,"positional-class-name":{pattern:/(?:\b|\B\.)[a-z_]\w*(?:\.[a-z_]\w*)*(?=\s+[a-z_]\w*\s*[=;])/i,alias:"class-name",inside:{punctuation:/\./}},annotation:{pattern:/(\[\s*)[a-z_]\w*(?=\s*=)/i,lookbehind:!0}})})(Prism)});var Wf=Q(()=>{Prism.languages.graphql={comment:/#.*/,description:{pattern:/(?:"""(?:[^"]|(?!""")")*"""|"(?:\\.|[^\\"\r\n])*")(?=\s*[a-z_])/i,greedy:!0,alias:"string",inside:{"language-markdown":{pattern:/(^"(?:"")?)(?!\1)[\s\S]+(?=\1$)/,lookbehind:!0,inside:Prism.languages.markdown}}},string:{pattern:/"""(?:[^"]|(?!""")")*"""|"(?:\\.|[^\\"\r\n])*"/,greedy:!0},number:/(?:\B-|\b)\d+(?:\.\d+)?(?:e[+-]?\d+)?\b/i,boolean:/\b(?:false|true)\b/,variable:/\$[a-z_]\w*/i,directive:{pattern:/@[a-z_]\w*/i,alias:"function"},"attr-name":{pattern:/\b[a-z_]\w*(?=\s*(?:\((?:[^()"]|"(?:\\.|[^\\"\r\n])*")*\))?:)/i,greedy:!0},"atom-input":{pattern:/\b[A-Z]\w*Input\b/,alias:"class-name"},scalar:/\b(?:Boolean|Float|ID|Int|String)\b/,constant:/\b[A-Z][A-Z_\d]*\b/,"class-name":{pattern:/(\b(?:enum|implements|interface|on|scalar|type|union)\s+|&\s*|:\s*|\[)[A-Z_]\w*/,lookbehind:!0},fragment:{pattern:/(\bfragment\s+|\.{3}\s*(?!on\b))[a-zA-Z_]\w*/,lookbehind:!0,alias:"function"},"definition-mutation":{pattern:/(\bmutation\s+)[a-zA-Z_]\w*/,lookbehind:!0,alias:"function"},"definition-query":{pattern:/(\bquery\s+)[a-zA-Z_]\w*/,lookbehind:!0,alias:"function"},keyword:/\b(?:directive|enum|extend|fragment|implements|input|interface|mutation|on|query|repeatable|scalar|schema|subscription|type|union)\b/,operator:/[!=|&]|\.{3}/,"property-query":/\w+(?=\s*\()/,object:/\w+(?=\s*\{)/,punctuation:/[!(){}\[\]:=,]/,property:/\w+/};Prism.hooks.add("after-tokenize",function(a){if(a.language!=="graphql")return;var t=a.tokens.filter(function(v){return typeof v!="string"&&v.type!=="comment"&&v.type!=="scalar"}),r=0;function n(v){return t[r+v]}function o(v,m){m=m||0;for(var g=0;g<v.length;g++){var b=n(g+m);if(!b||b.type!==v[g])return!1}return!0}function i(v,m){for(var g=1,b=r;b<t.length;b++){var y=t[b],_=y.content;if(y.type==="punctuation"&&typeof _=="string"){if(v.test(_))g++;else if(m.test(_)&&(g--,g===0))return b}}return-1}function s(v,m){var g=v.alias;g?Array.isArray(g)||(v.alias=g=[g]):v.alias=g=[],g.push(m)}for(;r<t.length;){var l=t[r++];if(l.type==="keyword"&&l.content==="mutation"){var u=[];if(o(["definition-mutation","punctuation"])&&n(1).content==="("){r+=2;var d=i(/^\($/,/^\)$/);if(d===-1)continue;for(;r<d;r++){var h=n(0);h.type==="variable"&&(s(h,"variable-input"),u.push(h.content))}r=d+1}if(o(["punctuation","property-query"])&&n(0).content==="{"&&(r++,s(n(0),"property-mutation"),u.length>0)){var p=i(/^\{$/,/^\}$/);if(p===-1)continue;for(var c=r;c<p;c++){var x=t[c];x.type==="variable"&&u.indexOf(x.content)>=0&&s(x,"variable-input")}}}}})});var Hf=Q(()=>{(function(e){var a=/(?:\\.|[^\\\n\r]|(?:\n|\r\n?)(?![\r\n]))/.source;function t(d){return d=d.replace(/<inner>/g,function(){return a}),RegExp(/((?:^|[^\\])(?:\\{2})*)/.source+"(?:"+d+")")}var r=/(?:\\.|``(?:[^`\r\n]|`(?!`))+``|`[^`\r\n]+`|[^\\|\r\n`])+/.source,n=/\|?__(?:\|__)+\|?(?:(?:\n|\r\n?)|(?![\s\S]))/.source.replace(/__/g,function(){return r}),o=/\|?[ \t]*:?-{3,}:?[ \t]*(?:\|[ \t]*:?-{3,}:?[ \t]*)+\|?(?:\n|\r\n?)/.source;e.languages.markdown=e.languages.extend("markup",{}),e.languages.insertBefore("markdown","prolog",{"front-matter-block":{pattern:/(^(?:\s*[\r\n])?)---(?!.)[\s\S]*?[\r\n]---(?!.)/,lookbehind:!0,greedy:!0,inside:{punctuation:/^---|---$/,"front-matter":{pattern:/\S+(?:\s+\S+)*/,alias:["yaml","language-yaml"],inside:e.languages.yaml}}},blockquote:{pattern:/^>(?:[\t ]*>)*/m,alias:"punctuation"},table:{pattern:RegExp("^"+n+o+"(?:"+n+")*","m"),inside:{"table-data-rows":{pattern:RegExp("^("+n+o+")(?:"+n+")*$"),lookbehind:!0,inside:{"table-data":{pattern:RegExp(r),inside:e.languages.markdown},punctuation:/\|/}},"table-line":{pattern:RegExp("^("+n+")"+o+"$"),lookbehind:!0,inside:{punctuation:/\||:?-{3,}:?/}},"table-header-row":{pattern:RegExp("^"+n+"$"),inside:{"table-header":{pattern:RegExp(r),alias:"important",inside:e.languages.markdown},punctuation:/\|/}}}},code:[{pattern:/((?:^|\n)[ \t]*\n|(?:^|\r\n?)[ \t]*\r\n?)(?: {4}|\t).+(?:(?:\n|\r\n?)(?: {4}|\t).+)*/,lookbehind:!0,alias:"keyword"},{pattern:/^```[\s\S]*?^```$/m,greedy:!0,inside:{"code-block":{pattern:/^(```.*(?:\n|\r\n?))[\s\S]+?(?=(?:\n|\r\n?)^```$)/m,lookbehind:!0},"code-language":{pattern:/^(```).+/,lookbehind:!0},punctuation:/```/}}],title:[{pattern:/\S.*(?:\n|\r\n?)(?:==+|--+)(?=[ \t]*$)/m,alias:"important",inside:{punctuation:/==+$|--+$/}},{pattern:/(^\s*)#.+/m,lookbehind:!0,alias:"important",inside:{punctuation:/^#+|#+$/}}],hr:{pattern:/(^\s*)([*-])(?:[\t ]*\2){2,}(?=\s*$)/m,lookbehind:!0,alias:"punctuation"},list:{pattern:/(^\s*)(?:[*+-]|\d+\.)(?=[\t ].)/m,lookbehind:!0,alias:"punctuation"},"url-reference":{pattern:/!?\[[^\]]+\]:[\t ]+(?:\S+|<(?:\\.|[^>\\])+>)(?:[\t ]+(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\((?:\\.|[^)\\])*\)))?/,inside:{variable:{pattern:/^(!?\[)[^\]]+/,lookbehind:!0},string:/(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\((?:\\.|[^)\\])*\))$/,punctuation:/^[\[\]!:]|[<>]/},alias:"url"},bold:{pattern:t(/\b__(?:(?!_)<inner>|_(?:(?!_)<inner>)+_)+__\b|\*\*(?:(?!\*)<inner>|\*(?:(?!\*)<inner>)+\*)+\*\*/.source),lookbehind:!0,greedy:!0,inside:{content:{pattern:/(^..)[\s\S]+(?=..$)/,lookbehind:!0,inside:{}},punctuation:/\*\*|__/}},italic:{pattern:t(/\b_(?:(?!_)<inner>|__(?:(?!_)<inner>)+__)+_\b|\*(?:(?!\*)<inner>|\*\*(?:(?!\*)<inner>)+\*\*)+\*/.source),lookbehind:!0,greedy:!0,inside:{content:{pattern:/(^.)[\s\S]+(?=.$)/,lookbehind:!0,inside:{}},punctuation:/[*_]/}},strike:{pattern:t(/(~~?)(?:(?!~)<inner>)+\2/.source),lookbehind:!0,greedy:!0,inside:{content:{pattern:/(^~~?)[\s\S]+(?=\1$)/,lookbehind:!0,inside:{}},punctuation:/~~?/}},"code-snippet":{pattern:/(^|[^\\`])(?:``[^`\r\n]+(?:`[^`\r\n]+)*``(?!`)|`[^`\r\n]+`(?!`))/,lookbehind:!0,greedy:!0,alias:["code","keyword"]},url:{pattern:t(/!?\[(?:(?!\])<inner>)+\](?:\([^\s)]+(?:[\t ]+"(?:\\.|[^"\\])*")?\)|[ \t]?\[(?:(?!\])<inner>)+\])/.source),lookbehind:!0,greedy:!0,inside:{operator:/^!/,content:{pattern:/(^\[)[^\]]+(?=\])/,lookbehind:!0,inside:{}},variable:{pattern:/(^\][ \t]?\[)[^\]]+(?=\]$)/,lookbehind:!0},url:{pattern:/(^\]\()[^\s)]+/,lookbehind:!0},string:{pattern:/(^[ \t]+)"(?:\\.|[^"\\])*"(?=\)$)/,lookbehind:!0}}}}),["url","bold","italic","strike"].forEach(function(d){["url","bold","italic","strike","code-snippet"].forEach(function(h){d!==h&&(e.languages.markdown[d].inside.content.inside[h]=e.languages.markdown[h])})}),e.hooks.add("after-tokenize",function(d){if(d.language!=="markdown"&&d.language!=="md")return;function h(p){if(!(!p||typeof p=="string"))for(var c=0,x=p.length;c<x;c++){var v=p[c];if(v.type!=="code"){h(v.content);continue}var m=v.content[1],g=v.content[3];if(m&&g&&m.type==="code-language"&&g.type==="code-block"&&typeof m.content=="string"){var b=m.content.replace(/\b#/g,"sharp").replace(/\b\+\+/g,"pp");b=(/[a-z][\w-]*/i.exec(b)||[""])[0].toLowerCase();var y="language-"+b;g.alias?typeof g.alias=="string"?g.alias=[g.alias,y]:g.alias.push(y):g.alias=[y]}}}h(d.tokens)}),e.hooks.add("wrap",function(d){if(d.type==="code-block"){for(var h="",p=0,c=d.classes.length;p<c;p++){var x=d.classes[p],v=/language-(.+)/.exec(x);if(v){h=v[1];break}}var m=e.languages[h];if(m)d.content=e.highlight(u(d.content),m,h);else if(h&&h!=="none"&&e.plugins.autoloader){var g="md-"+new Date().valueOf()+"-"+Math.floor(Math.random()*1e16);d.attributes.id=g,e.plugins.autoloader.loadLanguages(h,function(){var b=document.getElementById(g);b&&(b.innerHTML=e.highlight(b.textContent,e.languages[h],h))})}}});var i=RegExp(e.languages.markup.tag.pattern.source,"gi"),s={amp:"&",lt:"<",gt:">",quot:'"'},l=String.fromCodePoint||String.fromCharCode;function u(d){var h=d.replace(i,"");return h=h.replace(/&(\w{1,8}|#x?[\da-f]{1,8});/gi,function(p,c){if(c=c.toLowerCase(),c[0]==="#"){var x;return c[1]==="x"?x=parseInt(c.slice(2),16):x=Number(c.slice(1)),l(x)}else{var v=s[c];return v||p}}),h}e.languages.md=e.languages.markdown})(Prism)});var $f=Q(()=>{Prism.languages.elixir={doc:{pattern:/@(?:doc|moduledoc)\s+(?:("""|''')[\s\S]*?\1|("|')(?:\\(?:\r\n|[\s\S])|(?!\2)[^\\\r\n])*\2)/,inside:{attribute:/^@\w+/,string:/['"][\s\S]+/}},comment:{pattern:/#.*/,greedy:!0},regex:{pattern:/~[rR](?:("""|''')(?:\\[\s\S]|(?!\1)[^\\])+\1|([\/|"'])(?:\\.|(?!\2)[^\\\r\n])+\2|\((?:\\.|[^\\)\r\n])+\)|\[(?:\\.|[^\\\]\r\n])+\]|\{(?:\\.|[^\\}\r\n])+\}|<(?:\\.|[^\\>\r\n])+>)[uismxfr]*/,greedy:!0},string:[{pattern:/~[cCsSwW](?:("""|''')(?:\\[\s\S]|(?!\1)[^\\])+\1|([\/|"'])(?:\\.|(?!\2)[^\\\r\n])+\2|\((?:\\.|[^\\)\r\n])+\)|\[(?:\\.|[^\\\]\r\n])+\]|\{(?:\\.|#\{[^}]+\}|#(?!\{)|[^#\\}\r\n])+\}|<(?:\\.|[^\\>\r\n])+>)[csa]?/,greedy:!0,inside:{}},{pattern:/("""|''')[\s\S]*?\1/,greedy:!0,inside:{}},{pattern:/("|')(?:\\(?:\r\n|[\s\S])|(?!\1)[^\\\r\n])*\1/,greedy:!0,inside:{}}],atom:{pattern:/(^|[^:]):\w+/,lookbehind:!0,alias:"symbol"},module:{pattern:/\b[A-Z]\w*\b/,alias:"class-name"},"attr-name":/\b\w+\??:(?!:)/,argument:{pattern:/(^|[^&])&\d+/,lookbehind:!0,alias:"variable"},attribute:{pattern:/@\w+/,alias:"variable"},function:/\b[_a-zA-Z]\w*[?!]?(?:(?=\s*(?:\.\s*)?\()|(?=\/\d))/,number:/\b(?:0[box][a-f\d_]+|\d[\d_]*)(?:\.[\d_]+)?(?:e[+-]?[\d_]+)?\b/i,keyword:/\b(?:after|alias|and|case|catch|cond|def(?:callback|delegate|exception|impl|macro|module|n|np|p|protocol|struct)?|do|else|end|fn|for|if|import|not|or|quote|raise|require|rescue|try|unless|unquote|use|when)\b/,boolean:/\b(?:false|nil|true)\b/,operator:[/\bin\b|&&?|\|[|>]?|\\\\|::|\.\.\.?|\+\+?|-[->]?|<[-=>]|>=|!==?|\B!|=(?:==?|[>~])?|[*\/^]/,{pattern:/([^<])<(?!<)/,lookbehind:!0},{pattern:/([^>])>(?!>)/,lookbehind:!0}],punctuation:/<<|>>|[.,%\[\]{}()]/};Prism.languages.elixir.string.forEach(function(e){e.inside={interpolation:{pattern:/#\{[^}]+\}/,inside:{delimiter:{pattern:/^#\{|\}$/,alias:"punctuation"},rest:Prism.languages.elixir}}}})});var Vf={};Ns(Vf,{highlight:()=>Jx});function Jx(e,a){let t=a.slice(a.lastIndexOf(".")+1).toLowerCase(),r=Co.default.languages[Qx.get(t)??t],n=[[]],o=(i,s)=>{if(Array.isArray(i))for(let l of i)o(l,s);else typeof i!="string"?o(i.content,[i.type,i.alias??[]].flat().join(" ")):i.split(`
`).forEach((l,u)=>{u>0&&n.push([]),l&&n.at(-1)?.push({text:l,kind:s})})};return o(typeof r=="object"?Co.default.tokenize(e,r):e,""),n}var Co,Qx,qf=Q(()=>{"use strict";Co=Ut(gf(),1);vf();xf();bf();yf();_f();Sf();Tf();Ef();wf();Af();Cf();Rf();kf();Df();Lf();Pf();Ff();Nf();If();Mf();zf();Gf();Bf();Of();Uf();Wf();Hf();$f();Co.default.manual=!0;Qx=new Map(Object.entries({pyi:"python",mjs:"js",cjs:"js",mts:"ts",cts:"ts",rs:"rust",h:"cpp",cc:"cpp",hpp:"cpp",cxx:"cpp",vue:"html",svelte:"html",scss:"css",tf:"hcl",proto:"protobuf",ex:"elixir",exs:"elixir"}))});var ue,zs,Xc,Wt,Lo,nn,Gs,tn,Bs,Fo,Po,Kc,cr=Symbol.for("pv"),on={},sn=[],Yc=/^m(i|n|o|s|text|space)$/,Os=Array.isArray,No=sn.slice,aa=Object.assign;function ta(e){e&&e.parentNode&&e.remove()}function Us(e,a,t){var r,n,o,i={},s=arguments.length;for(o in a)o=="key"?r=a[o]:o=="ref"&&typeof e!="function"?n=a[o]:i[o]=a[o];return s>2&&(i.children=s>3?No.call(arguments,2):t),fr(e,i,r,n,null)}function fr(e,a,t,r,n){var o={type:e,props:a,key:t,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:cr,__v:n||++zs,__i:-1,__u:0};return!n&&ue.vnode&&ue.vnode(o),o}function j(e){return e.children}function an(e,a){this.props=e,this.context=a,this.__g=0}function ra(e,a){if(a!=null){for(var t;a<e.__k.length;a++)if((t=e.__k[a])&&t.__e)return t.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&ra(e.__,e.__i+1)}function Is(e){(8&e.__g||(e.__g|=8,Wt.push(e),nn++))&&Lo==ue.debounceRendering||((Lo=ue.debounceRendering)||queueMicrotask)(Ws)}function Ws(){try{for(var e,a,t,r,n,o,i,s=1;Wt.length;)if(ue.__k&&ue.__k(),Wt.length>s&&Wt.sort(Gs),e=Wt.shift(),s=Wt.length,e&&8&e.__g&&(n=e.__P)&&(r=(a=e.__v).__e,o=[],i=[],(t=aa({constructor:cr},a)).__v=a.__v+1,ue.vnode&&ue.vnode(t),Io(n,t,a,e.__n,n.namespaceURI,32&a.__u?[r]:null,o,r||ra(a),32&a.__u,i),t.__v=a.__v,t.__.__k[t.__i]=t,qs(o,t,i),a.__=a.__e=null,t.__e!=r))for(;(t=t.__)&&t.__c&&!t.props.__P;)t.__e=null,t.__k.some(function(l){return l&&(t.__e=l.__e)})}finally{(nn=Wt.length)&&(Lo||queueMicrotask)(Ws)}}function Hs(e,a,t,r,n,o,i,s,l,u,d){var h,p,c,x,v,m,g,b=r.__k||sn;for(Os(a)||(a=[a]),l=Zc(t,a,b,l,m=a.length),h=0;h<m;h++)(c=t.__k[h])!=null&&(p=~c.__i&&b[c.__i]||on,c.__i=h,g=Io(e,c,p,n,o,i,s,l,u,d),x=c.__e,(p.ref!=c.ref||8&p.__u)&&(p.ref&&Mo(p.ref,null,c,p),c.ref&&d.push(c.ref,c.__c||x,c)),v=v||x,!(4&c.__u)||c.__v&&l&&l==p.__e&&typeof c.type=="function"?typeof c.type=="function"&&g!==void 0?l=g:x&&(l=x.nextSibling):l=$s(c,l,e,!p.__v),p.__&&(p.__=p.__e=null),c.__u&=-21);return t.__e=v,l}function Zc(e,a,t,r,n){var o,i,s,l,u,d,h,p,c,x=t.length,v=x,m=0,g=0,b=e.__k=Array(n);for(o=0;o<n;o++)(i=a[o])!=null&&typeof i!="boolean"&&typeof i!="function"?(typeof i!="object"||i.constructor===String?i=b[o]=fr(null,i):Os(i)?i=b[o]=fr(j,{children:i}):i.constructor===cr&&i.__b?i=b[o]=fr(i.type,i.props,i.key,i.ref,i.__v):b[o]=i,l=o+m,i.__=e,i.__b=e.__b+1,s=null,~(u=i.__i=Qc(i,t,l,v))&&(v--,(s=t[u])&&(s.__u|=2)),s&&s.__v?(i.__u|=16,u==l-1?m--:u==l+1?m++:u!=l&&(u>l?m--:m++,g=1)):(~u||(n>x?m--:n<x&&m++),typeof i.type!="function"&&(i.__u|=4))):b[o]=null;if(g){for(d=[],h=[],o=0;o<n;o++)if((i=b[o])&&16&i.__u){for(m=0,p=d.length;m<p;)d[c=m+p>>1]<i.__i?m=c+1:p=c;d[m]=i.__i,h[o]=m+1}for(m=d.length;o--;)h[o]&&(h[o]==m?m--:b[o].__u|=4)}if(v)for(o=0;o<x;o++)!(s=t[o])||2&s.__u||(s.__e==r&&(r=ra(s)),zo(s,s));return r}function $s(e,a,t,r){var n,o,i,s,l;if(typeof e.type=="function"){if(e.props.__P)return a;if(n=e.__k)for(o=0;o<n.length;o++)(i=n[o])&&(i.__=e,a=$s(i,a,t,!1));return a}for(a&&!a.parentNode&&(a=ra(e))&&!a.parentNode&&(a=null),s=e.__e,l=a;l&&l.nodeType==8;)l=l.nextSibling;for(s!=l&&(!r&&t.moveBefore&&s.parentNode?t.moveBefore(s,a):t.insertBefore(s,a||null)),a=s;(a=a&&a.nextSibling)&&a.nodeType==8&&!a.data.startsWith("$s"););return a}function Qc(e,a,t,r){var n,o=e.key,i=e.type,s=a[t],l=s&&!(2&s.__u);if(s===null&&o==null||l&&o==s.key&&i==s.type)return t;if(r>(l?1:0)){for(n=t-1;n>=0;n--)if((s=a[n])&&!(2&s.__u)&&o==s.key&&i==s.type)return n;for(n=t+1;n<a.length;n++)if((s=a[n])&&!(2&s.__u)&&o==s.key&&i==s.type)return n}return-1}function Ms(e,a,t){t==null&&(t=""),a[0]=="-"?e.setProperty(a,t):e[a]=t}function en(e,a,t,r,n){var o,i;if(a=="style")if(typeof t=="string")e.style.cssText=t;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(a in r)t&&a in t||Ms(e.style,a);if(t)for(a in t)r&&t[a]===r[a]||Ms(e.style,a,t[a])}else if(a[0]=="o"&&a[1]=="n")typeof t!="function"&&(t=null),(e.__e||(e.__e={}))[a]=t,t&&typeof r=="function"||(i=Po[a]||(Po[a]=Jc(a)),(e.__a||(e.__a={}))[a]=Fo,o=a!=(a=a.replace(Bs,"$1")),(a=a.slice(2))[0]<"a"&&(a=a.toLowerCase()),t?e.addEventListener(a,i,o):e.removeEventListener(a,i,o));else{if(n=="http://www.w3.org/2000/svg")a=a.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(a!="width"&&a!="height"&&a!="href"&&a!="list"&&a!="form"&&a!="tabIndex"&&a!="download"&&a!="rowSpan"&&a!="colSpan"&&a!="role"&&a!="popover"&&a in e)try{return void(e[a]=t??"")}catch{}if(typeof t=="function")return;t==null||t===!1&&a[4]!="-"?e.removeAttribute(a):e.setAttribute(a,a=="popover"&&t==1?"":t)}}function Jc(e){return function(a){var t=this.__e;if(t){if(t=t[e],a[tn]==null)a[tn]=Fo++;else if(a[tn]<this.__a[e])return;return t(ue.event?ue.event(a):a)}}}function Io(e,a,t,r,n,o,i,s,l,u){var d,h,p,c,x,v,m,g,b,y,_,T,S,E,w,k,C,N,R=a.type;if(a.constructor!==cr)return null;128&t.__u&&(l=32&t.__u,d=t.__c.__z)&&(a.__u|=l,h=o=[],d.nodeType==8?s=rn(d,o):o.push(d),s=o[0]||s),(d=ue.__b)&&d(a);e:if(typeof R=="function"){p=i.length;try{if(g=a.props,b=(d=R.prototype)&&d.render,y=(d=R.contextType)&&r[d.__c],_=d?y?y.props.value:d.__:r,(c=t.__c)?(a.__c=c,2&c.__g&&(c.__g|=1)):(b?a.__c=c=new R(g,_):(a.__c=c=new an(g,_),c.constructor=R,c.render=th),y&&y.sub(c),c.state||(c.state={}),c.__n=r,c.__g|=8,c.__h=[],c.__k=[]),b&&(c.__s||(c.__s=c.state),R.getDerivedStateFromProps&&(c.__s==c.state&&(c.__s=aa({},c.__s)),aa(c.__s,R.getDerivedStateFromProps(g,c.__s)))),x=c.props,v=c.state,c.__v=a,t.__c){if(g!==x&&b&&!R.getDerivedStateFromProps&&c.componentWillReceiveProps&&c.componentWillReceiveProps(g,_),a.__v==t.__v&&!(8&c.__g)||!(4&c.__g)&&c.shouldComponentUpdate&&c.shouldComponentUpdate(g,c.__s,_)===!1){a.__v!=t.__v&&(c.props=g,c.state=c.__s,c.__g&=-9),a.__e=t.__e,a.__k=t.__k,a.__k.some(function(I){I&&(I.__=a)}),sn.push.apply(c.__h,c.__k),c.__k=[],c.__h.length&&i.push(c),s=ra(t);break e}c.componentWillUpdate&&c.componentWillUpdate(g,c.__s,_),b&&c.componentDidUpdate&&c.__h.push(function(){c.componentDidUpdate(x,v,m)})}else b&&!R.getDerivedStateFromProps&&c.componentWillMount&&c.componentWillMount(),b&&c.componentDidMount&&c.__h.push(c.componentDidMount);c.context=_,c.props=g,c.__P=e,c.__g&=-5,T=ue.__r,S=b?1:25;do c.__g&=-9,T&&T(a),d=c.render(c.props,c.state=c.__s,c.context);while(8&c.__g&&--S);b&&(sn.push.apply(c.__h,c.__k),c.__k=[]),c.state=c.__s,c.getChildContext&&(r=aa({},r,c.getChildContext())),b&&t.__c&&c.getSnapshotBeforeUpdate&&(m=c.getSnapshotBeforeUpdate(x,v)),E=d&&d.type===j&&d.key==null?d.props.children:d,g.__P&&(d=s,n=(e=g.__P).namespaceURI,l=o=null,t.props&&t.props.__P!=e&&(t.__k.some(function(I){I&&zo(I,I)}),t.__k=null),s=t.__k&&ra(t,0)),s=Hs(e,E,a,t,r,n,o,i,s,l,u),g.__P&&(a.__e=null,s=d),a.__u&=-161,h&&h.some(ta),c.__h.length&&i.push(c),1&c.__g&&(c.__g&=-4)}catch(I){if(i.length=p,a.__v=null,l||o)if(I&&I.then){if(a.__u|=128|l,o){for(~(C=o.indexOf(s||void 0))||(C=o.length);(N=o[C-1])&&N.nodeType==8;)C--;for(;C<o.length;C++)if(N=o[C])if(o[C]=null,w){if(N==k)break}else{if(N.nodeType!=8)break;N.data.startsWith("$s")&&(k=rn(w=N))}}if(!w){for(;s&&s.nodeType==8&&s.nextSibling;)s=s.nextSibling;w=s}(d=rn(w=a.__c.__z||(a.__c.__z=w)))?(a.__e=w,s=d):a.__e=s,s=s&&s.nextSibling}else o&&o.some(ta);else a.__e=t.__e;a.__k||(a.__k=t.__k||[]),a.__k.some(function(L){L&&(L.__=a)}),I&&I.then||Vs(a),(d=t.__c)&&d.__v!=a&&((a.__c=d).__v=a),ue.__e(I,a,t)}}else s=a.__e=eh(t.__e,a,t,r,n,o,i,l,u,e);return(d=ue.diffed)&&d(a),s}function rn(e,a){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var t=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))t++;else if(e.data.startsWith("/$s")&&!--t)return e}a&&a.push(e)}}function Vs(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Vs))}function qs(e,a,t){for(var r=0;r<t.length;)Mo(t[r++],t[r++],t[r++]);ue.__c&&ue.__c(a,e),e.some(function(n){try{e=n.__h,n.__h=[],e.some(function(o){o.call(n)})}catch(o){ue.__e(o,n.__v)}})}function eh(e,a,t,r,n,o,i,s,l,u){var d,h,p,c,x,v,m,g,b=t.props||on,y=a.props,_=a.type;if(_=="svg"?n="http://www.w3.org/2000/svg":_=="math"?n="http://www.w3.org/1998/Math/MathML":n||(n="http://www.w3.org/1999/xhtml"),o){for(d=0;d<o.length;d++)if((x=o[d])&&(_?x.localName==_:x.nodeType==3)){e=x,o[d]=null;break}}if(!e){if(g=u.ownerDocument||document,!_)return g.createTextNode(y);e=g.createElementNS(n,_,y.is?y:u),s&&(ue.__m&&ue.__m(a,o),s=!1),o=null}if(_){if(u=_=="template"&&e.content||e,o=_=="textarea"&&y.defaultValue!=null?null:o&&No.call(u.childNodes),!s&&o)for(b={},d=0;d<e.attributes.length;d++)b[(x=e.attributes[d]).name]=x.value;for(d in b)x=b[d],d=="dangerouslySetInnerHTML"?p=x:d=="children"||d in y||d=="value"&&"defaultValue"in y||d=="checked"&&"defaultChecked"in y||en(e,d,null,x,n);for(d in y)x=y[d],d=="children"?c=x:d=="dangerouslySetInnerHTML"?h=x:d=="value"?v=x:d=="checked"?m=x:s&&typeof x!="function"||b[d]===x||en(e,d,x,b[d],n);h?(s||p&&(h.__html==p.__html||h.__html==e.innerHTML)||(e.innerHTML=h.__html),a.__k=[]):(p&&(e.textContent=""),(_=="foreignObject"||n=="http://www.w3.org/1998/Math/MathML"&&Yc.test(_))&&(n="http://www.w3.org/1999/xhtml"),Hs(u,c,a,t,r,n,o,i,o?o[0]:t.__k&&ra(t,0),s,l),o&&o.some(ta)),s&&_!="textarea"||(d="value",_=="progress"&&v==null?e.removeAttribute(d):v==null||v===e[d]&&(_!="progress"||v)||en(e,d,v,b[d],n),d="checked",m!=null&&m!=e[d]&&en(e,d,m,b[d],n))}else b===y||s&&e.data==y||(e.data=y);return e}function Mo(e,a,t,r){try{typeof e=="function"?a?a.__x=e(a)||1:r&&(r=r.__c||r.__e)&&(a=r.__x)&&(r.__x=null,typeof a=="function"?a():e(null)):e.current=a}catch(n){ue.__e(n,t)}}function zo(e,a,t){var r,n,o,i;if(ue.unmount&&ue.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Mo(r,null,a,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(s){ue.__e(s,a)}r.__P=r.__n=null}if(r=e.__k)for(i=0;i<r.length;i++)r[i]&&zo(r[i],a,typeof e.type!="function"||t&&!e.props.__P);t||((r=e.__c)&&(r=r.__z)&&(n=rn(r,o=[]))&&(r==e.__e&&o.some(ta),ta(n),ta(r)),ta(e.__e)),e.__e=e.__c=e.__=null}function th(e,a,t){return this.constructor(e,t)}function Go(e,a){var t,r,n,o;ue.__&&ue.__(e,a),a.nodeType==9&&(a=a.documentElement),r=(t=e&&32&e.__u)?null:a.__k,a.__k=fr(j,{children:[e]}),n=[],o=[],Io(a,a.__k,r||on,on,a.namespaceURI,r?null:a.firstChild?No.call(a.childNodes):null,n,r?r.__e:a.firstChild,t,o),qs(n,a.__k,o),a.__k.props.children=null}ue={__e:function(e,a,t,r){for(var n,o,i;a=a.__;)if((n=a.__c)&&(a=n.__v)&&!(1&n.__g)){n.__g|=4;try{if((i=(o=n.constructor)&&o.getDerivedStateFromError)&&n.setState(o.getDerivedStateFromError(e)),n.componentDidCatch&&(n.componentDidCatch(e,r||{}),i=1),i&&8&n.__g)return void(n.__g|=2)}catch(s){e=s}}throw nn=0,e}},zs=0,Xc=function(e){return e!=null&&e.constructor===cr},an.prototype.setState=function(e,a){var t=this.__s;t&&t!=this.state||(t=this.__s=aa({},this.state)),typeof e=="function"&&(e=e(aa({},t),this.props)),e&&(aa(t,e),this.__v&&(a&&this.__k.push(a),Is(this)))},an.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Is(this))},an.prototype.render=j,Wt=[],nn=0,Gs=function(e,a){return e.__v.__b-a.__v.__b},tn=Symbol(),Bs=/(PointerCapture)$|Capture$/i,Fo=0,Po={},Kc=0;var hr=[["path",{d:"M2.97 12.92A2 2 0 0 0 2 14.63v3.24a2 2 0 0 0 .97 1.71l3 1.8a2 2 0 0 0 2.06 0L12 19v-5.5l-5-3z"}],["path",{d:"m7 16.5-4.74-2.85"}],["path",{d:"m7 16.5 5-3"}],["path",{d:"M7 16.5v5.17"}],["path",{d:"M12 13.5V19l3.97 2.38a2 2 0 0 0 2.06 0l3-1.8a2 2 0 0 0 .97-1.71v-3.24a2 2 0 0 0-.97-1.71L17 10.5z"}],["path",{d:"m17 16.5-5-3"}],["path",{d:"m17 16.5 4.74-2.85"}],["path",{d:"M17 16.5v5.17"}],["path",{d:"M7.97 4.42A2 2 0 0 0 7 6.13v4.37l5 3 5-3V6.13a2 2 0 0 0-.97-1.71l-3-1.8a2 2 0 0 0-2.06 0z"}],["path",{d:"M12 8 7.26 5.15"}],["path",{d:"m12 8 4.74-2.85"}],["path",{d:"M12 13.5V8"}]];var Bo=[["path",{d:"M12 20v-9"}],["path",{d:"M14 7a4 4 0 0 1 4 4v3a6 6 0 0 1-12 0v-3a4 4 0 0 1 4-4z"}],["path",{d:"M14.12 3.88 16 2"}],["path",{d:"M21 21a4 4 0 0 0-3.81-4"}],["path",{d:"M21 5a4 4 0 0 1-3.55 3.97"}],["path",{d:"M22 13h-4"}],["path",{d:"M3 21a4 4 0 0 1 3.81-4"}],["path",{d:"M3 5a4 4 0 0 0 3.55 3.97"}],["path",{d:"M6 13H2"}],["path",{d:"m8 2 1.88 1.88"}],["path",{d:"M9 7.13V6a3 3 0 1 1 6 0v1.13"}]];var wa=[["path",{d:"M3 3v16a2 2 0 0 0 2 2h16"}],["path",{d:"M18 17V9"}],["path",{d:"M13 17V5"}],["path",{d:"M8 17v-3"}]];var Aa=[["path",{d:"M6 5h12"}],["path",{d:"M4 12h10"}],["path",{d:"M12 19h8"}]];var na=[["path",{d:"M20 6 9 17l-5-5"}]];var et=[["circle",{cx:"12",cy:"12",r:"10"}],["path",{d:"m16 9-5.5 5.5L8 12"}]];var pr=[["circle",{cx:"12",cy:"12",r:"10"}],["line",{x1:"12",x2:"12",y1:"8",y2:"12"}],["line",{x1:"12",x2:"12.01",y1:"16",y2:"16"}]];var Oo=[["circle",{cx:"12",cy:"12",r:"10"}],["path",{d:"m16.24 7.76-1.804 5.411a2 2 0 0 1-1.265 1.265L7.76 16.24l1.804-5.411a2 2 0 0 1 1.265-1.265z"}]];var Uo=[["rect",{width:"14",height:"14",x:"8",y:"8",rx:"2",ry:"2"}],["path",{d:"M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2"}]];var oa=[["path",{d:"M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z"}],["path",{d:"M14 2v5a1 1 0 0 0 1 1h5"}],["path",{d:"M10 12.5 8 15l2 2.5"}],["path",{d:"m14 12.5 2 2.5-2 2.5"}]];var Wo=[["path",{d:"M4 22V4a1 1 0 0 1 .4-.8A6 6 0 0 1 8 2c3 0 5 2 7.333 2q2 0 3.067-.8A1 1 0 0 1 20 4v10a1 1 0 0 1-.4.8A6 6 0 0 1 16 16c-3 0-5-2-8-2a6 6 0 0 0-4 1.528"}]];var Ho=[["path",{d:"M12 3q1 4 4 6.5t3 5.5a1 1 0 0 1-14 0 5 5 0 0 1 1-3 1 1 0 0 0 5 0c0-2-1.5-3-1.5-5q0-2 2.5-4"}]];var mr=[["path",{d:"M18 19a5 5 0 0 1-5-5v8"}],["path",{d:"M9 20H4a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h3.9a2 2 0 0 1 1.69.9l.81 1.2a2 2 0 0 0 1.67.9H20a2 2 0 0 1 2 2v5"}],["circle",{cx:"13",cy:"12",r:"2"}],["circle",{cx:"20",cy:"19",r:"2"}]];var $o=[["path",{d:"m6 14 1.5-2.9A2 2 0 0 1 9.24 10H20a2 2 0 0 1 1.94 2.5l-1.54 6a2 2 0 0 1-1.95 1.5H4a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2h3.9a2 2 0 0 1 1.69.9l.81 1.2a2 2 0 0 0 1.67.9H18a2 2 0 0 1 2 2v2"}]];var ln=[["path",{d:"M12 10v6"}],["path",{d:"M9 13h6"}],["path",{d:"M20 20a2 2 0 0 0 2-2V8a2 2 0 0 0-2-2h-7.9a2 2 0 0 1-1.69-.9L9.6 3.9A2 2 0 0 0 7.93 3H4a2 2 0 0 0-2 2v13a2 2 0 0 0 2 2Z"}]];var Vo=[["path",{d:"M20 20a2 2 0 0 0 2-2V8a2 2 0 0 0-2-2h-7.9a2 2 0 0 1-1.69-.9L9.6 3.9A2 2 0 0 0 7.93 3H4a2 2 0 0 0-2 2v13a2 2 0 0 0 2 2Z"}],["path",{d:"m9.5 10.5 5 5"}],["path",{d:"m14.5 10.5-5 5"}]];var qo=[["path",{d:"M15 6a9 9 0 0 0-9 9V3"}],["circle",{cx:"18",cy:"6",r:"3"}],["circle",{cx:"6",cy:"18",r:"3"}]];var jo=[["path",{d:"M2 9.5a5.5 5.5 0 0 1 9.591-3.676.56.56 0 0 0 .818 0A5.49 5.49 0 0 1 22 9.5c0 2.29-1.5 4-3 5.5l-5.492 5.313a2 2 0 0 1-3 .019L5 15c-1.5-1.5-3-3.2-3-5.5"}],["path",{d:"M3.22 13H9.5l.5-1 2 4.5 2-7 1.5 3.5h5.27"}]];var un=[["path",{d:"M12.83 2.18a2 2 0 0 0-1.66 0L2.6 6.08a1 1 0 0 0 0 1.83l8.58 3.91a2 2 0 0 0 1.66 0l8.58-3.9a1 1 0 0 0 0-1.83z"}],["path",{d:"M2 12a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 12"}],["path",{d:"M2 17a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 17"}]];var ia=[["path",{d:"M15 14c.2-1 .7-1.7 1.5-2.5 1-.9 1.5-2.2 1.5-3.5A6 6 0 0 0 6 8c0 1 .2 2.2 1.5 3.5.7.7 1.3 1.5 1.5 2.5"}],["path",{d:"M9 18h6"}],["path",{d:"M10 22h4"}]];var Xo=[["path",{d:"M8 3H5a2 2 0 0 0-2 2v3"}],["path",{d:"M21 8V5a2 2 0 0 0-2-2h-3"}],["path",{d:"M3 16v3a2 2 0 0 0 2 2h3"}],["path",{d:"M16 21h3a2 2 0 0 0 2-2v-3"}]];var Ca=[["path",{d:"M2.992 16.342a2 2 0 0 1 .094 1.167l-1.065 3.29a1 1 0 0 0 1.236 1.168l3.413-.998a2 2 0 0 1 1.099.092 10 10 0 1 0-4.777-4.719"}],["path",{d:"M9 9.5a3 2.5 0 0 1 6 0c0 2-2 2-3 3.5"}],["path",{d:"M12 17h.01"}]];var Ko=[["path",{d:"M5 12h14"}]];var Yo=[["path",{d:"M20.985 12.486a9 9 0 1 1-9.473-9.472c.405-.022.617.46.402.803a6 6 0 0 0 8.268 8.268c.344-.215.825-.004.803.401"}]];var Zo=[["path",{d:"M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z"}]];var Ht=[["path",{d:"M5 12h14"}],["path",{d:"M12 5v14"}]];var gr=[["path",{d:"M12 22v-5"}],["path",{d:"M15 8V2"}],["path",{d:"M17 8a1 1 0 0 1 1 1v4a4 4 0 0 1-4 4h-4a4 4 0 0 1-4-4V9a1 1 0 0 1 1-1z"}],["path",{d:"M9 8V2"}]];var Qo=[["path",{d:"M3 12a9 9 0 0 1 9-9 9.75 9.75 0 0 1 6.74 2.74L21 8"}],["path",{d:"M21 3v5h-5"}],["path",{d:"M21 12a9 9 0 0 1-9 9 9.75 9.75 0 0 1-6.74-2.74L3 16"}],["path",{d:"M8 16H3v5"}]];var Jo=[["path",{d:"m13.5 8.5-5 5"}],["path",{d:"m8.5 8.5 5 5"}],["circle",{cx:"11",cy:"11",r:"8"}],["path",{d:"m21 21-4.3-4.3"}]];var ei=[["path",{d:"m21 21-4.34-4.34"}],["circle",{cx:"11",cy:"11",r:"8"}]];var ti=[["path",{d:"M20 13c0 5-3.5 7.5-7.66 8.95a1 1 0 0 1-.67-.01C7.5 20.5 4 18 4 13V6a1 1 0 0 1 1-1c2 0 4.5-1.2 6.24-2.72a1.17 1.17 0 0 1 1.52 0C14.51 3.81 17 5 19 5a1 1 0 0 1 1 1z"}],["path",{d:"m9 12 2 2 4-4"}]];var ai=[["circle",{cx:"12",cy:"12",r:"4"}],["path",{d:"M12 2v2"}],["path",{d:"M12 20v2"}],["path",{d:"m4.93 4.93 1.41 1.41"}],["path",{d:"m17.66 17.66 1.41 1.41"}],["path",{d:"M2 12h2"}],["path",{d:"M20 12h2"}],["path",{d:"m6.34 17.66-1.41 1.41"}],["path",{d:"m19.07 4.93-1.41 1.41"}]];var dn=[["path",{d:"M10 11v6"}],["path",{d:"M14 11v6"}],["path",{d:"M19 6v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V6"}],["path",{d:"M3 6h18"}],["path",{d:"M8 6V4a2 2 0 0 1 2-2h4a2 2 0 0 1 2 2v2"}]];var vr=[["path",{d:"m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3"}],["path",{d:"M12 9v4"}],["path",{d:"M12 17h.01"}]];var ri=[["path",{d:"M9 14 4 9l5-5"}],["path",{d:"M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5 5.5 5.5 0 0 1-5.5 5.5H11"}]];var ni=[["path",{d:"m19 5 3-3"}],["path",{d:"m2 22 3-3"}],["path",{d:"M6.3 20.3a2.4 2.4 0 0 0 3.4 0L12 18l-6-6-2.3 2.3a2.4 2.4 0 0 0 0 3.4Z"}],["path",{d:"M7.5 13.5 10 11"}],["path",{d:"M10.5 16.5 13 14"}],["path",{d:"m12 6 6 6 2.3-2.3a2.4 2.4 0 0 0 0-3.4l-2.6-2.6a2.4 2.4 0 0 0-3.4 0Z"}]];var sa=[["path",{d:"m10.586 5.414-5.172 5.172"}],["path",{d:"m18.586 13.414-5.172 5.172"}],["path",{d:"M6 12h12"}],["circle",{cx:"12",cy:"20",r:"2"}],["circle",{cx:"12",cy:"4",r:"2"}],["circle",{cx:"20",cy:"12",r:"2"}],["circle",{cx:"4",cy:"12",r:"2"}]];var oi=[["path",{d:"M14.7 6.3a1 1 0 0 0 0 1.4l1.6 1.6a1 1 0 0 0 1.4 0l3.106-3.105c.32-.322.863-.22.983.218a6 6 0 0 1-8.259 7.057l-7.91 7.91a1 1 0 0 1-2.999-3l7.91-7.91a6 6 0 0 1 7.057-8.259c.438.12.54.662.219.984z"}]];var xr=[["path",{d:"M18 6 6 18"}],["path",{d:"m6 6 12 12"}]];var el,Ie,js,ii=Object.is,fn=0,tl=[],cn=[],Le=ue,Xs=Le.__r,Ks=Le.diffed,Ys=Le.__c,Zs=Le.unmount;function Ra(e){var a=el++;Le.__h&&Le.__h(Ie,a,fn||e),fn=0;var t=Ie.__H||(Ie.__H={__:[],__h:[]});return t.__[a]||(t.__[a]={})}function oe(e){return fn=1,ah(ol,e)}function ah(e,a,t){var r,n=Ra(2);return n.t=e,n.__c||(n.__=[t?t(a):ol(void 0,a),function(o){var i=(n.__N||n.__)[0],s=n.t(i,o);ii(i,s)||(n.__N=[s,n.__[1]],n.__c.setState({}))}],n.__c=Ie,Ie.__f||(Ie.__f=!0,Ie.shouldComponentUpdate=(r=Ie.shouldComponentUpdate,function(o,i,s){var l=this.__H;if(!l)return!0;var u=!1,d=this.props!=o;if(l.__.some(function(p){p.__N&&(u=!0,ii(p.__[0],p.__N[0])||(d=!0))}),r){var h=r.call(this,o,i,s);return u?h||d:h}return!u||d}))),n.__}function $t(e,a){var t=Ra(3);!Le.__s&&li(t.__H,a)&&(t.__P=!0,t.__=e,t.u=a,Ie.__H.__h.push(t))}function ve(e,a){var t=Ra(4);!Le.__s&&li(t.__H,a)&&(t.__P=!1,t.__=e,t.u=a,Ie.__h.push(t))}function Me(e){return fn=5,la(function(){return{current:e}},[])}function la(e,a){var t=Ra(7);return li(t.__H,a)&&(t.__=e(),t.__H=a),t.__}function al(e){var a=Ra(10),t=oe();return a.__=e,Ie.componentDidCatch||(Ie.componentDidCatch=function(r,n){a.__&&a.__(r,n),t[1](r)}),[t[0],function(){return t[1]()}]}function rl(){for(var e=Ra(11),a=Ie.__v;!e.__;){var t=a.__c||a,r=t.__m||!a.__&&(t.__m=["P0",0]);r&&(e.__=r[0]+"-"+r[1]++),a=a.__}return e.__}function nl(e){for(var a,t=[],r=function(){try{br(a)}catch(n){e?Le.__e(n,{__:(a=a.__P)&&a.__v}):(a.__c=function(){throw n},t.push(a))}};a=cn.shift();)r();cn=t}function rh(){var e;do for(nl(1);e=tl.shift();){var a=e.__H;if(e.__P&&a)try{a.__h.some(br),a.__h.some(si),a.__h=[]}catch(t){a.__h=[],Le.__e(t,e.__v)}}while(cn.length)}Le.__k=nl,Le.__r=function(e){Xs&&Xs(e);var a=e.__c,t=a.__H;t&&(Ie==a?a.__h=[]:(t.__h.some(br),t.__h.some(si)),t.__h=[],t.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),Ie=a,el=0},Le.diffed=function(e){Ks&&Ks(e);var a=e.__c;a&&a.__H&&(a.__H.__h.length&&Js(tl.push(a)),a.__H.__.some(function(t){t.u&&(t.__H=t.u)})),Ie=null},Le.__c=function(e,a){a.some(function(t){try{t.__h.some(br),t.__h=t.__h.filter(function(r){return!r.__||si(r)})}catch(r){t.__h=[function(){throw r}]}}),Ys&&Ys(e,a)},Le.unmount=function(e){Zs&&Zs(e);var a,t,r=e.__c;r&&r.__H&&(r.__H.__.some(function(n){try{if(n.__P&&n.__c){if(t===void 0){for(t=e.__;t&&(!t.__c||!t.__c.__P);)t=t.__;t=t&&t.__c}n.__P=t,Js(cn.push(n))}else br(n)}catch(o){a=o}}),r.__H=void 0,a&&Le.__e(a,r.__v))};var Qs=typeof requestAnimationFrame=="function";function nh(e){var a=function(){clearTimeout(t),Qs&&cancelAnimationFrame(r),setTimeout(e)},t=setTimeout(a,35),r=Qs&&requestAnimationFrame(a)}function Js(e){e!=1&&js==Le.requestAnimationFrame||((js=Le.requestAnimationFrame)||nh)(rh)}function br(e){var a=e.__c;typeof a=="function"&&(e.__c=void 0,a())}function si(e){e.__c=e.__()}function li(e,a){return!e||e.length!=a.length||a.some(function(t,r){return!ii(t,e[r])})}function ol(e,a){return typeof a=="function"?a(e):a}var oh=Symbol.for("pv"),ih=0;function f(e,a,t,r,n,o){a||(a={});var i,s,l=a;if("ref"in l&&typeof e!="function")for(s in l={},a)s=="ref"?i=a[s]:l[s]=a[s];var u={type:e,props:l,key:t,ref:i,__k:null,__:null,__b:0,__e:null,__c:null,constructor:oh,__v:--ih,__i:-1,__u:0};return(n||o)&&(u.__source=n,u.__self=o),ue.vnode&&ue.vnode(u),u}function ge({of:e}){return f("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true",children:e.map(([a,t])=>Us(a,t))})}function kt(e){$t(()=>{document.title=`${e} \xB7 trace`},[e])}function Te({title:e,about:a,actions:t,children:r}){return kt(e),f("div",{class:"page",children:[f("header",{class:"page-head",children:[f("div",{children:[f("h1",{children:e}),a&&f("p",{class:"muted",children:a})]}),f("div",{class:"actions",children:t})]}),r]})}function fe({title:e,about:a,actions:t,flush:r,children:n}){return f("section",{class:"card",children:[f("header",{class:"card-head",children:[f("h2",{children:e}),f("span",{class:"muted",children:a}),f("div",{class:"actions",children:t})]}),f("div",{class:r?"card-rows":"card-body",children:n})]})}function xt({of:e}){return f("dl",{class:"figures",children:e.map(([a,t,r])=>f("div",{children:[f("dt",{children:a}),f("dd",{children:[t," ",r&&f("small",{children:r})]})]},a))})}function xe({tone:e="plain",children:a}){return f("span",{class:`badge ${e}`,children:a})}function Pe({label:e,class:a="",children:t}){return f("section",{class:`scroll ${a}`,"aria-label":e,tabIndex:0,children:t})}var V=e=>e.toLocaleString("en-US"),Ke=e=>e<1e4?V(Math.round(e)):e.toLocaleString("en-US",{notation:"compact",maximumSignificantDigits:3}),de=(e,a)=>`${V(e)} ${a}${e===1?"":"s"}`,ka=(e,a)=>`${a?Math.floor(1e3*e/a)/10:0}%`,bt=e=>e>0&&e<.005?"<$0.01":e.toLocaleString("en-US",{style:"currency",currency:"USD"});function yt(e){if(e<1e3)return`${Math.round(e)} ms`;if(e<6e4)return`${(e/1e3).toFixed(1)} s`;let[a,t]=[Math.floor(e/1e3),Math.floor(e/6e4)];return t<60?`${t} min ${a%60} s`:`${Math.floor(t/60)} h ${t%60} min`}function tt(e,a=!0){return new Date(e.length===10?`${e}T00:00`:e).toLocaleDateString("en-US",{month:"short",day:"numeric",year:a?"numeric":void 0})}function Da(e){let a=Math.floor((Date.now()-Date.parse(e))/6e4);return a<1?"just now":a<60?`${a} min ago`:a<1440?`${de(Math.floor(a/60),"hour")} ago`:tt(e)}var Ae=e=>e.charAt(0).toUpperCase()+e.slice(1),ye=e=>Ae(e.replaceAll("_"," ").replace(/\b(mcp|usd)\b/,a=>a.toUpperCase())),hn=e=>e.slice(e.lastIndexOf("/")+1),ft=(e,a)=>e.reduce((t,r)=>t+a(r),0);function pn({of:e}){return e?.phase?f("label",{class:"progress",children:[f("progress",{value:e.done,max:e.total}),Ae(e.phase)," ",V(e.done)," of ",V(e.total)]}):null}var ze=class{constructor(a){this.value=a}value;listeners=new Set;get(){return this.value}set(a){if(a!==this.value){this.value=a;for(let t of[...this.listeners])t()}}subscribe(a){return this.listeners.add(a),()=>this.listeners.delete(a)}};function Ce(e){let[,a]=oe(e.get());return ve(()=>e.subscribe(()=>a(e.get())),[e]),e.get()}function ui(){let[e="",...a]=location.hash.replace(/^#\/?/,"").split("?");return{view:e||"projects",params:Object.fromEntries(new URLSearchParams(a.join("?")))}}var ce=new ze(ui());addEventListener("hashchange",()=>ce.set(ui()));var ee=()=>Ce(ce).params;function he(e,a={}){let t=Object.entries({project:ce.get().params.project,...a}).filter(n=>!!n[1]),r=new URLSearchParams(t).toString().replaceAll("%2F","/").replaceAll("%3A",":");return`#/${e}${r&&"?"}${r}`}var at=e=>he(ce.get().view,{...ce.get().params,...e}),Ee=(e,a,t=ce.get().params.project)=>he("explore",{project:t,symbol:e,line:a?.toString()});function Vt(e){location.hash=e}function qe(e){history.replaceState(null,"",at(e)),ce.set(ui())}var di="trace.token",_t=new ze(localStorage.getItem(di)??"");_t.subscribe(()=>localStorage.setItem(di,_t.get()));addEventListener("storage",e=>e.key===di&&_t.set(e.newValue??""));var fi=new ze(""),La=class extends Error{constructor(t,r){super(t);this.status=r}status},ua=e=>new Promise(a=>setTimeout(a,e));async function St(e,a,t={}){let r=await fetch(`api/${a}?${new URLSearchParams(t.query)}`,{method:e,headers:{Authorization:`Bearer ${_t.get()}`,"Content-Type":"application/json","X-Trace-Viewer":"1"},body:JSON.stringify(t.body),signal:t.signal});if(r.ok)return r.json();if(r.status===429)return await ua(1e3*Number(r.headers.get("Retry-After")??1)),St(e,a,t);let n=r.headers.get("Content-Type")==="application/json";throw new La(n?(await r.json()).error:await r.text(),r.status)}async function Fe(e,a={},t){let n={query:{project:ce.get().params.project??""},body:{token_budget:2e4,...a},signal:t},o=await St("POST",`tools/${e}`,n);if(o._error)throw new Error(o._error);return o}async function ci(){let{ticket:e}=ce.get().params;if(e){qe({ticket:void 0});try{_t.set((await St("POST","sign-in",{body:{ticket:e}})).token)}catch(a){fi.set(rt(a))}}}function rt(e){return e instanceof TypeError?"The server could not be reached.":e instanceof Error?e.message:String(e)}var mn=(e,a)=>e.startsWith(a)&&/[/\\]/.test(e.charAt(a.length));var yr=new ze(void 0);function ct(e,a=!1){let t={text:e,failed:a};yr.set(t),setTimeout(()=>yr.get()===t&&yr.set(void 0),a?12e3:6e3)}var ht=new ze(void 0),Sr=new ze("connecting"),gn=new ze(0),Tt=()=>gn.set(gn.get()+1),je=()=>Ce(ht);function Xe(){let e=Ce(ce).params.project;return Ce(ht)?.projects.find(a=>a.root===e)}var hi=new AbortController,_r=()=>hi.abort(),il=()=>ht.get()?.projects.find(e=>e.root===ce.get().params.project&&!e.missing)?.root??"";async function sl(){let e="",a=()=>`${ce.get().params.project} ${ce.get().view==="projects"}`;ce.subscribe(()=>{ll(),a()!==e&&_r()}),_t.subscribe(_r),document.addEventListener("visibilitychange",_r);for(let t="";;){hi=new AbortController;let{signal:r}=hi,n=new Promise(s=>r.addEventListener("abort",s));e=a();let o=il(),i={project:o,seen:t,...o&&ce.get().view!=="projects"&&{hold:"1"}};try{let s=await St("GET","state",{query:i,signal:r});sh(s),t=o===il()?s.tag:"",document.hidden&&(t="",await Promise.race([n,ua(3e4)]))}catch(s){if(t="",r.aborted)continue;let l=s instanceof La&&s.status===401;pi.set(s instanceof La&&!l?s.message:""),Sr.set(l?"refused":"lost"),await Promise.race(l?[n]:[n,ua(1e3)])}}}var pi=new ze("");function sh(e){let a=ht.get(),t=Sr.get()==="lost",r=ce.get().params.project??"",[n,o]=[a?.active[r]?.changed,e.active[r]?.changed];ht.set(e),Sr.set("open"),ll();let i=a&&a.started!==e.started;(i||a&&t)&&ct(i?"The daemon restarted. Reconnected.":"Reconnected."),(i||t||n&&o&&n!==o)&&Tt()}function ll(){let e=ht.get()?.projects,{project:a,symbol:t,scope:r}=ce.get().params;if(!e||e.some(o=>o.root===a)){e&&a&&localStorage.setItem("trace.project",a);return}let n=a?e.findLast(o=>o.name===a||!t&&!r&&mn(a,o.root)):e.find(o=>o.root===localStorage.getItem("trace.project"))??e[0];n&&qe({project:n.root})}var lh=[["callable",["function","method","constructor"]],["type",["class","struct","interface","trait","enum","type"]],["file",["module","file"]]];function Tr({of:e=""}){let a=lh.find(([,t])=>t.includes(e))?.[0]??"value";return f("span",{class:`kind ${a}`,title:e,"data-letter":a==="file"?"\u2261":e.charAt(0)||"\xB7","aria-hidden":"true"})}function pt({path:e,line:a}){return f("span",{class:"path",title:e,children:f("bdi",{children:a?`${e}:${a}`:e})})}var mi=e=>Ee(e.symbol_id??e.path??"",e.line,e.project);function nt({of:e,total:a=0}){return f("ul",{class:"places",children:[e.map(t=>f("li",{children:f("a",{href:mi(t),children:[f(Tr,{of:t.kind??"file"}),f("span",{class:"place-name",children:[t.name??t.path?.split("/").at(-1)," ",t.note&&f("small",{children:t.note})]}),t.path&&f(pt,{...t})]})})),a>e.length&&f("li",{class:"more",children:["and ",V(a-e.length)," more"]})]})}var gi=12;function uh(e){let[a,t]=oe(),{remote:r}=je();return ve(()=>{let n=new AbortController,o=async s=>(await Fe(s,{query:e,limit:gi},n.signal)).results??[];return e?(async()=>{r&&await ua(300);let s=e.includes(" ")?[]:await o("complete_symbol");if(s.length>0&&t({query:e,hits:s}),s.length===gi)return;s.length>0&&await ua(200);let l=(await o("search")).filter(u=>!s.some(d=>d.symbol_id===u.symbol_id));t({query:e,hits:[...s,...l].slice(0,gi)})})().catch(s=>n.signal.aborted||t({query:e,hits:[],error:rt(s)})):t(void 0),()=>n.abort()},[e]),a}function ul(){let[e,a]=oe(""),[t,r]=oe(0),[n,o]=oe(!1),i=Me(null),s=Me(!1),l=uh(e.trim()),u=l?.hits??[],d=l?.query===e.trim();$t(()=>{let x=v=>{let m=v.target.matches("input, textarea, select");(v.key==="/"&&!m||v.key==="k"&&(v.ctrlKey||v.metaKey))&&(v.preventDefault(),i.current?.focus(),i.current?.select())};return addEventListener("keydown",x),()=>removeEventListener("keydown",x)},[]);let h=x=>{s.current=!1,x?.symbol_id&&(Vt(Ee(x.symbol_id)),a(""),document.querySelector("main")?.focus())};ve(()=>{s.current&&d&&h(u[0])},[l]);let p=x=>{let v={ArrowDown:1,ArrowUp:u.length-1}[x.key];if(v!==void 0&&u.length>0)r((t+v)%u.length);else if(x.key==="Enter"&&d)h(u[t]);else if(x.key==="Enter")s.current=!0;else if(x.key==="Escape")e?a(""):i.current?.blur();else return;x.preventDefault()},c=n&&u.length>0;return f("search",{class:"search",children:[f(ge,{of:ei}),f("input",{ref:i,type:"text",role:"combobox","aria-label":"Search the code","aria-autocomplete":"list","aria-expanded":c,"aria-controls":"hits","aria-activedescendant":c?`hit-${t}`:void 0,placeholder:"Search symbols and files, or describe the code",autocomplete:"off",spellcheck:!1,value:e,onInput:x=>{s.current=!1,a(x.currentTarget.value),r(0)},onKeyDown:p,onFocus:()=>o(!0),onBlur:()=>o(!1)}),f("kbd",{children:"/"}),f("div",{id:"hits",class:"hits",role:"listbox","aria-label":"Hits","aria-busy":c&&!d,hidden:!c,children:u.map((x,v)=>f("div",{id:`hit-${v}`,role:"option",tabIndex:-1,"aria-selected":v===t,onPointerMove:()=>r(v),onPointerDown:m=>{m.preventDefault(),h(x)},children:[f(Tr,{of:x.kind}),f("span",{class:"place-name",children:x.name??x.path?.split("/").at(-1)}),f(pt,{...x})]}))}),n&&l&&u.length===0&&f("p",{class:"hits none",role:"status",children:l.error??`Nothing in this project matches \u201C${l.query}\u201D.`})]})}function ie({icon:e,title:a,children:t}){return f("div",{class:"empty",children:[f("span",{class:"empty-icon",children:f(ge,{of:e})}),f("strong",{children:a}),f("div",{class:"muted",children:t})]})}function Er(){return f("div",{class:"skeleton",role:"status","aria-label":"Loading",children:[f("i",{}),f("i",{}),f("i",{})]})}function dh({message:e}){return f("div",{class:"notice bad",role:"alert",children:[f(ge,{of:pr}),f("p",{children:Ae(e)}),f("button",{type:"button",class:"button small",onClick:Tt,children:"Try again"})]})}function be({of:e}){let a=[...e?._budget_exceeded?["this answer is partial: it reached a limit of time or memory"]:[],...e?._warnings??[]];return a.length===0?null:f("div",{class:"notice warn",children:[f(ge,{of:vr}),f("p",{children:a.map(Ae).join(`
`)})]})}function te({from:e,children:a}){return e.error?f(dh,{message:e.error}):e.data?a(e.data):f(Er,{})}function Oe({icon:e,tone:a,busy:t,onClick:r,children:n}){return f("button",{type:"button",class:`button ${a??""}`,"aria-disabled":t,onClick:r,children:[e&&f(ge,{of:e}),n]})}function da({icon:e,label:a,onClick:t}){return f("button",{type:"button",class:"icon-button","aria-label":a,title:a,onClick:t,children:f(ge,{of:e})})}function Pa({label:e,name:a,options:t}){let r=ee()[a]??t[0]?.[0];return f("nav",{class:"tabs","aria-label":e,children:t.map(([n,o])=>f("a",{href:at({offset:void 0,[a]:n}),"aria-current":n===r,children:o},n))})}function mt({label:e,name:a,options:t,usual:r}){let n=ee()[a]??r??t[0]?.[0];return f("select",{"aria-label":e,value:n,onChange:o=>qe({[a]:o.currentTarget.value,offset:void 0}),children:t.map(([o,i])=>f("option",{value:o,children:i},o))})}function Et({label:e,name:a}){let t=!!ee()[a];return f("label",{class:"toggle",children:[f("input",{type:"checkbox",checked:t,onChange:()=>qe({[a]:t?void 0:"1",offset:void 0})}),e]})}function vn({label:e,name:a}){return f("input",{type:"search",class:"filter","aria-label":e,placeholder:e,value:ee()[a]??"",onInput:t=>qe({[a]:t.currentTarget.value,offset:void 0})})}var wr=()=>Number(ee().offset)||0;function xn({shown:e,total:a=0,size:t}){let r=wr(),n=r+e;return r===0&&n>=a?null:f("nav",{class:"pager","aria-label":"Pages",children:[f("span",{class:"muted",children:[V(r+1),"\u2013",V(n)," of ",V(Math.max(a,n))]}),r>0&&f("a",{class:"button small",href:at({offset:String(Math.max(r-t,0))}),children:"Previous"}),n<a&&f("a",{class:"button small",href:at({offset:String(n)}),children:"Next"})]})}function bn({text:e}){let[a,t]=oe(!1),r=()=>{navigator.clipboard.writeText(e).then(()=>t(!0))};return f("span",{class:"command",children:[f("code",{children:e}),f(da,{icon:a?na:Uo,label:`Copy ${e}`,onClick:r})]})}var dl="trace.theme";function yn(){let[e,a]=oe(localStorage.getItem(dl)??""),t=matchMedia("(prefers-color-scheme: dark)").matches?"dark":"light",r=(e||t)==="dark"?"light":"dark";return ve(()=>{document.documentElement.style.colorScheme=e,localStorage.setItem(dl,e)},[e]),f(da,{icon:r==="dark"?Yo:ai,label:`Use the ${r} theme`,onClick:()=>a(r===t?"":r)})}function fl({text:e,citations:a}){let t=n=>n.split(/([\p{L}\p{N}_./@+$[\]-]+:\d+(?:-\d+)?)/u).map((o,i)=>{let s=i%2===1&&a.find(l=>o.replace(/-\d+$/,"").endsWith(`${l.path}:${l.line}`));return s?f("a",{href:Ee(s.path,s.line),children:o}):o}),r=n=>n.split(/(`[^`\n]+`|\*\*[^*\n]+\*\*)/).map((o,i)=>i%2===0?t(o):o.startsWith("`")?f("code",{children:t(o.slice(1,-1))}):f("b",{children:r(o.slice(2,-2))}));return f("div",{class:"reply stack",children:e.split(/^ *```.*\n?/m).map((n,o)=>o%2===1?f(Pe,{label:"Code",class:"snippet",children:f("pre",{children:n})}):n.trim()&&f("p",{class:"prose",children:r(n.trim().replace(/^#+ (.*)/gm,"**$1**"))}))})}var vi=new ze(new Map);function xi(e,a){vi.set(new Map(vi.get()).set(e,a))}async function fh(e,a,t){xi(e,[...a,{question:t}]);let r=await Fe("ask_agent",{query:t,session_id:a.findLast(n=>n.data)?.data?.session_id}).then(n=>({data:n}),n=>({error:rt(n)}));xi(e,[...a,{question:t,...r}])}function cl(){let{project:e=""}=ee(),a=Ce(vi).get(e)??[],t=a.some(o=>!o.data&&!o.error),r=Me(null);ve(()=>{r.current?.scrollIntoView({block:"nearest"})},[a.at(-1)]);let n=a.length>0&&!t&&f(Oe,{icon:Ht,onClick:()=>xi(e,[]),children:"New conversation"});return f(Te,{title:"Ask",about:"Your language model reads the code with trace\u2019s tools, and cites it.",actions:n,children:[a.length===0&&f(ie,{icon:Ca,title:"What do you want to know?",children:"Your question and the code that it leads to go to the provider in your settings."}),f("div",{class:"stack",role:"log",children:a.map(o=>f(ch,{turn:o}))}),f("form",{ref:r,class:"row question",onSubmit:o=>{o.preventDefault();let i=String(new FormData(o.currentTarget).get("question")).trim();t||!i||(o.currentTarget.reset(),fh(e,a,i))},children:[f("input",{class:"grow",name:"question","aria-label":"Question",placeholder:"Ask about this project",autocomplete:"off"}),f("button",{type:"submit",class:"button primary","aria-disabled":t,children:"Ask"})]})]})}function ch({turn:{question:e,data:a,error:t}}){return f(j,{children:[f("p",{class:"asked prose",children:e}),t&&f("p",{class:"notice bad",children:Ae(t)}),!t&&!a&&f(Er,{}),a&&f("article",{class:"card answer",children:[f("div",{class:"card-body",children:[f(fl,{text:a.clarification??a.answer,citations:a.citations}),f(be,{of:a}),f("small",{title:a.steps.join(`
`),children:[a.model," \xB7 ",a.clarification?"asks back":de(a.steps.length,"look-up")]})]}),f(nt,{of:a.citations})]})]})}function fa(e,a){let t=`${ee().project} ${e}`,[r,n]=oe();return ve(()=>{let o=new AbortController,i=s=>{o.signal.aborted||n({id:t,...s})};return a(o.signal).then(s=>i({data:s}),s=>i({error:rt(s)})),()=>o.abort()},[t,Ce(gn)]),r?.id===t?r:{}}function ae(e,a={}){return fa(e+JSON.stringify(a),t=>Fe(e,a,t))}function Fa(e){let a=Me(e);return(e.data||e.error)&&(a.current=e),a.current}function Ar(){let[e,a]=oe(!1);return[e,async r=>{if(!e){a(!0);try{ct(await r()),Tt()}catch(n){ct(rt(n),!0)}a(!1)}}]}var hh={up_to_date:["good","Set up"],stale:["warn","Drifted"],missing:["plain","Not set up"],manual:["plain","Set up by hand"],unreadable:["bad","Unreadable"],foreign:["warn","Name taken"]},bi=e=>e.installed||!["missing","manual"].includes(e.status);function hl(){let{project:e=""}=ee(),a=fa("clients",t=>St("GET","clients",{query:{project:e},signal:t}));return f(Te,{title:"Clients",about:"The agents and editors on this machine, and whether each starts trace as it should.",children:f(te,{from:a,children:({clients:t})=>f(j,{children:[!t.some(bi)&&f(ie,{icon:gr,title:"No MCP client is installed",children:["Once one is, ",f("code",{children:"trace init"})," sets it up."]}),f("div",{class:"grid",children:t.filter(bi).map(r=>f(ph,{client:r},r.client+r.scope))}),f(fe,{title:"Also supported",about:"not found on this machine",children:f("div",{class:"row wrap",children:t.map(r=>!bi(r)&&f(xe,{children:r.name},r.client))})})]})})})}function ph({client:e}){let[a,t]=hh[e.staleHooks&&e.status==="up_to_date"?"stale":e.status],r=[["Settings",e.configPath&&f(pt,{path:e.configPath})],["Drifted in",e.staleReason],["Hooks",e.hooks?.join(", ")],["Stale hooks",e.staleHooks?.join(", ")],["Problem",e.status==="foreign"?"A server named trace starts another program.":e.error]],n=`trace clients update ${e.client}${e.scope==="project"?" --scope project":""}`;return f(fe,{title:e.name,about:e.scope==="project"&&"in this project",actions:f(xe,{tone:a,children:t}),children:[f("dl",{class:"fields",children:r.map(([o,i])=>i&&f("div",{children:[f("dt",{children:o}),f("dd",{children:i})]},o))}),(e.staleHooks||e.status==="stale"||e.status==="missing")&&f(bn,{text:n})]})}function ca({color:e}){return f("i",{class:"swatch",style:{background:e}})}function yi({of:e}){let a=ft(e,r=>r.value),t=e.filter(r=>r.value>0);return f(j,{children:[f("div",{class:"shares",children:t.map(r=>f("i",{style:{flexGrow:r.value/a,background:r.color}},r.name))}),f("ul",{class:"share-list",children:t.map(r=>f("li",{children:[f(ca,{color:r.color}),f("span",{class:"grow",children:r.name}),f("span",{class:"muted",children:V(r.value)}),f("b",{children:ka(r.value,a)})]},r.name))})]})}function _i({share:e}){return f("span",{class:"meter",children:f("i",{style:{width:`${100*e}%`}})})}function _n({of:e}){let a=Math.max(...e.map(t=>t.value),1e-9);return f("ul",{class:"ranking",children:e.map(t=>f("li",{children:[f("span",{class:"clip",children:t.name}),f(_i,{share:t.value/a}),f("span",{class:"muted",children:t.text})]}))})}function Si({label:e,series:a,days:t,format:r}){let[n,o]=oe(),i=d=>ft(d,h=>h),s=Math.max(...t.map(d=>i(d.values)),1e-9),l=10**Math.floor(Math.log10(s)),u=Math.ceil(s/l)*l;return f("figure",{class:"columns","aria-label":e,children:[f("figcaption",{class:"legend",children:[f("b",{children:n?tt(n.day,!1):"All days"}),a.map(({name:d,color:h},p)=>f("span",{children:[f(ca,{color:h})," ",d," ",f("b",{children:r(ft(n?[n]:t,c=>c.values[p]??0))})]},d))]}),f("div",{class:"axis","aria-hidden":"true",children:[u,u/2,0].map(d=>f("span",{children:r(d)},d))}),f("div",{class:"plot",onPointerLeave:()=>o(void 0),children:t.map(d=>f("div",{role:"img","aria-label":`${tt(d.day)}: ${r(i(d.values))}`,onPointerEnter:()=>o(d),children:a.map(({name:h,color:p},c)=>f("i",{style:{height:`${100*(d.values[c]??0)/u}%`,background:p}},h))},d.day))}),f("div",{class:"dates","aria-hidden":"true",children:[t[0],t[t.length>>1],t.at(-1)].map(d=>d&&f("span",{children:tt(d.day,!1)}))})]})}qt();var Ti=["architecture_decision","tech_choice","tradeoff","bug_root_cause","convention","discovery","preference"];function pl({decision:e}){let a=e.symbol_id??e.file_path,t=e.verification?.endsWith("_missing"),r=a?.includes("::")||/\.\w+$/.test(a??"");return f("article",{class:"card decision",children:[f("div",{class:"row wrap muted",children:[f(ca,{color:Ge(Ti.indexOf(e.type))}),f("span",{class:"grow",children:ye(e.type)}),e.verification&&e.verification!=="ok"&&f(xe,{tone:"warn",children:ye(e.verification)}),e.valid_until&&f(xe,{children:["Until ",tt(e.valid_until)]}),e.git_branch&&f(xe,{children:["Only on ",e.git_branch]}),e.review_status==="rejected"&&f(xe,{tone:"bad",children:"Rejected"})]}),f("h3",{children:f("a",{href:he("decisions",{id:String(e.id)}),children:e.title})}),e.content!==e.title&&f("p",{class:"prose",children:e.content}),f("footer",{class:"row wrap",children:[a&&f("a",{class:"chip",href:t?void 0:r?Ee(a):he("explore",{scope:a}),title:a,children:[f(ge,{of:oa})," ",e.symbol_id?.replace(/#\w+$/,"").split("::").slice(1).join(".")||a]}),e.tags?.map(n=>f(xe,{children:n},n)),f("small",{class:"grow",children:[e.source==="mined"?"Mined from a conversation":e.source==="manual"?"Added by hand":"Noted by an agent",e.agent&&` of ${e.agent}, session ${e.session_id}`,e.review_status==="pending"&&` \xB7 confidence ${Math.round(100*(e.confidence??0))}%`]}),e.review_status==="pending"&&f(gh,{decision:e})]})]})}function gh({decision:e}){let[a,t]=Ar(),r=(n,o)=>()=>t(async()=>(await Fe(n,{id:e.id}),document.querySelector("main")?.focus(),o));return f("div",{class:"actions",children:[f(Oe,{icon:xr,busy:a,onClick:r("reject_decision","Rejected. It will not be mined again."),children:"Reject"}),f(Oe,{icon:na,tone:"primary",busy:a,onClick:r("approve_decision","Approved. Agents will recall it from now on."),children:"Approve"})]})}var ml=40;function gl(){let{id:e}=ee();return e?f(vh,{id:Number(e)}):f(xh,{})}function vh({id:e}){let a=ae("get_decision",{id:e});return f(Te,{title:`Decision ${e}`,about:f("a",{href:he("decisions"),children:"All decisions"}),children:f(te,{from:a,children:t=>f(vl,{decisions:[t]})})})}function xh(){let{tab:e,q:a,type:t,ended:r}=ee(),n=e==="review",o=ae("get_decision_stats").data?.pending,i=ae("query_decisions",{search:a?.trim(),type:t,review_status:n?"pending":void 0,include_invalidated:!!r,offset:wr(),limit:ml}),s=[["timeline","Timeline"],["review",o?`Review queue \xB7 ${o}`:"Review queue"]];return f(Te,{title:"Decisions",about:"Why the code is as it is, as agents will recall it.",actions:f(Pa,{label:"Decisions",name:"tab",options:s}),children:[f("div",{class:"row wrap",children:[f(vn,{label:"Search decisions",name:"q"}),f(mt,{label:"Type",name:"type",options:[["","All types"],...Ti.map(l=>[l,ye(l)])]}),f(Et,{label:"Those that no longer hold",name:"ended"})]}),f(te,{from:Fa(i),children:l=>f(j,{children:[f(be,{of:l}),l.partial_match&&f("p",{class:"muted",children:"None has all the words. These have some."}),l.decisions.length>0?f(vl,{decisions:l.decisions}):f(bh,{filtered:!!(a||t),reviewing:n}),f(xn,{shown:l.decisions.length,total:l.decisions_total,size:ml})]})})]})}function vl({decisions:e}){return f("ol",{class:"timeline",children:[...Map.groupBy(e,a=>tt(a.valid_from))].map(([a,t])=>f("li",{children:[f("h2",{children:a}),f("div",{class:"stack",children:t.map(r=>f(pl,{decision:r},r.id))})]},a))})}function bh({filtered:e,reviewing:a}){return e?f(ie,{icon:Jo,title:"No decision matches",children:"Try other words, or all types."}):a?f(ie,{icon:et,title:"Nothing waits for review",children:"A decision that trace is unsure of waits here, and is not recalled until you approve it."}):f(ie,{icon:ia,title:"No decisions yet",children:["Agents note them with ",f("code",{children:"remember_decision"}),", and ",f("code",{children:"trace memory mine"})," finds them in past conversations."]})}function Na({of:e}){return f("nav",{class:"crumbs","aria-label":"Place",children:[e.slice(0,-1).map(a=>f("a",{href:a.href,children:a.label},a.href)),f("h1",{children:e.at(-1)?.label})]})}function Ue({title:e,count:a,closed:t,children:r}){return f("details",{class:"panel",open:!t,children:[f("summary",{children:[f("h2",{children:e}),a!==void 0&&f("span",{class:"tally",children:V(a)})]}),r]})}qt();function yh(e){let a=+this._x.call(null,e),t=+this._y.call(null,e);return bl(this.cover(a,t),a,t,e)}function bl(e,a,t,r){if(isNaN(a)||isNaN(t))return e;var n,o=e._root,i={data:r},s=e._x0,l=e._y0,u=e._x1,d=e._y1,h,p,c,x,v,m,g,b;if(!o)return e._root=i,e;for(;o.length;)if((v=a>=(h=(s+u)/2))?s=h:u=h,(m=t>=(p=(l+d)/2))?l=p:d=p,n=o,!(o=o[g=m<<1|v]))return n[g]=i,e;if(c=+e._x.call(null,o.data),x=+e._y.call(null,o.data),a===c&&t===x)return i.next=o,n?n[g]=i:e._root=i,e;do n=n?n[g]=new Array(4):e._root=new Array(4),(v=a>=(h=(s+u)/2))?s=h:u=h,(m=t>=(p=(l+d)/2))?l=p:d=p;while((g=m<<1|v)===(b=(x>=p)<<1|c>=h));return n[b]=o,n[g]=i,e}function _h(e){Array.isArray(e)||(e=Array.from(e));let a=e.length,t=new Float64Array(a),r=new Float64Array(a),n=1/0,o=n,i=-n,s=i;for(let l=0,u,d,h;l<a;++l){if(isNaN(d=+this._x.call(null,u=e[l]))||isNaN(h=+this._y.call(null,u))){t[l]=NaN;continue}t[l]=d,r[l]=h,d<n&&(n=d),d>i&&(i=d),h<o&&(o=h),h>s&&(s=h)}if(n>i||o>s)return this;this.cover(n,o).cover(i,s);for(let l=0;l<a;++l)bl(this,t[l],r[l],e[l]);return this}function Sh(e,a){if(isNaN(e=+e)||isNaN(a=+a))return this;var t=this._x0,r=this._y0,n=this._x1,o=this._y1;if(isNaN(t))n=(t=Math.floor(e))+1,o=(r=Math.floor(a))+1;else{for(var i=n-t||1,s=this._root,l,u;t>e||e>=n||r>a||a>=o;)switch(u=(a<r)<<1|e<t,l=new Array(4),l[u]=s,s=l,i*=2,u){case 0:n=t+i,o=r+i;break;case 1:t=n-i,o=r+i;break;case 2:n=t+i,r=o-i;break;case 3:t=n-i,r=o-i;break}this._root&&this._root.length&&(this._root=s)}return this._x0=t,this._y0=r,this._x1=n,this._y1=o,this}function Th(){var e=[];return this.visit(function(a){if(!a.length)do e.push(a.data);while(a=a.next)}),e}function Eh(e){return arguments.length?this.cover(+e[0][0],+e[0][1]).cover(+e[1][0],+e[1][1]):isNaN(this._x0)?void 0:[[this._x0,this._y0],[this._x1,this._y1]]}function We(e,a,t,r,n){this.node=e,this.x0=a,this.y0=t,this.x1=r,this.y1=n}function wh(e,a,t){var r,n=this._x0,o=this._y0,i,s,l,u,d=this._x1,h=this._y1,p=[],c=this._root,x,v;for(c&&p.push(new We(c,n,o,d,h)),t==null?t=1/0:(n=e-t,o=a-t,d=e+t,h=a+t,t*=t);x=p.pop();)if(!(!(c=x.node)||(i=x.x0)>d||(s=x.y0)>h||(l=x.x1)<n||(u=x.y1)<o))if(c.length){var m=(i+l)/2,g=(s+u)/2;p.push(new We(c[3],m,g,l,u),new We(c[2],i,g,m,u),new We(c[1],m,s,l,g),new We(c[0],i,s,m,g)),(v=(a>=g)<<1|e>=m)&&(x=p[p.length-1],p[p.length-1]=p[p.length-1-v],p[p.length-1-v]=x)}else{var b=e-+this._x.call(null,c.data),y=a-+this._y.call(null,c.data),_=b*b+y*y;if(_<t){var T=Math.sqrt(t=_);n=e-T,o=a-T,d=e+T,h=a+T,r=c.data}}return r}function Ah(e){if(isNaN(d=+this._x.call(null,e))||isNaN(h=+this._y.call(null,e)))return this;var a,t=this._root,r,n,o,i=this._x0,s=this._y0,l=this._x1,u=this._y1,d,h,p,c,x,v,m,g;if(!t)return this;if(t.length)for(;;){if((x=d>=(p=(i+l)/2))?i=p:l=p,(v=h>=(c=(s+u)/2))?s=c:u=c,a=t,!(t=t[m=v<<1|x]))return this;if(!t.length)break;(a[m+1&3]||a[m+2&3]||a[m+3&3])&&(r=a,g=m)}for(;t.data!==e;)if(n=t,!(t=t.next))return this;return(o=t.next)&&delete t.next,n?(o?n.next=o:delete n.next,this):a?(o?a[m]=o:delete a[m],(t=a[0]||a[1]||a[2]||a[3])&&t===(a[3]||a[2]||a[1]||a[0])&&!t.length&&(r?r[g]=t:this._root=t),this):(this._root=o,this)}function Ch(e){for(var a=0,t=e.length;a<t;++a)this.remove(e[a]);return this}function Rh(){return this._root}function kh(){var e=0;return this.visit(function(a){if(!a.length)do++e;while(a=a.next)}),e}function Dh(e){var a=[],t,r=this._root,n,o,i,s,l;for(r&&a.push(new We(r,this._x0,this._y0,this._x1,this._y1));t=a.pop();)if(!e(r=t.node,o=t.x0,i=t.y0,s=t.x1,l=t.y1)&&r.length){var u=(o+s)/2,d=(i+l)/2;(n=r[3])&&a.push(new We(n,u,d,s,l)),(n=r[2])&&a.push(new We(n,o,d,u,l)),(n=r[1])&&a.push(new We(n,u,i,s,d)),(n=r[0])&&a.push(new We(n,o,i,u,d))}return this}function Lh(e){var a=[],t=[],r;for(this._root&&a.push(new We(this._root,this._x0,this._y0,this._x1,this._y1));r=a.pop();){var n=r.node;if(n.length){var o,i=r.x0,s=r.y0,l=r.x1,u=r.y1,d=(i+l)/2,h=(s+u)/2;(o=n[0])&&a.push(new We(o,i,s,d,h)),(o=n[1])&&a.push(new We(o,d,s,l,h)),(o=n[2])&&a.push(new We(o,i,h,d,u)),(o=n[3])&&a.push(new We(o,d,h,l,u))}t.push(r)}for(;r=t.pop();)e(r.node,r.x0,r.y0,r.x1,r.y1);return this}function Ph(e){return e[0]}function Fh(e){return arguments.length?(this._x=e,this):this._x}function Nh(e){return e[1]}function Ih(e){return arguments.length?(this._y=e,this):this._y}function Ei(e,a,t){var r=new wi(a??Ph,t??Nh,NaN,NaN,NaN,NaN);return e==null?r:r.addAll(e)}function wi(e,a,t,r,n,o){this._x=e,this._y=a,this._x0=t,this._y0=r,this._x1=n,this._y1=o,this._root=void 0}function xl(e){for(var a={data:e.data},t=a;e=e.next;)t=t.next={data:e.data};return a}var He=Ei.prototype=wi.prototype;He.copy=function(){var e=new wi(this._x,this._y,this._x0,this._y0,this._x1,this._y1),a=this._root,t,r;if(!a)return e;if(!a.length)return e._root=xl(a),e;for(t=[{source:a,target:e._root=new Array(4)}];a=t.pop();)for(var n=0;n<4;++n)(r=a.source[n])&&(r.length?t.push({source:r,target:a.target[n]=new Array(4)}):a.target[n]=xl(r));return e};He.add=yh;He.addAll=_h;He.cover=Sh;He.data=Th;He.extent=Eh;He.find=wh;He.remove=Ah;He.removeAll=Ch;He.root=Rh;He.size=kh;He.visit=Dh;He.visitAfter=Lh;He.x=Fh;He.y=Ih;var Mh={value:()=>{}};function Ai(){for(var e=0,a=arguments.length,t={},r;e<a;++e){if(!(r=arguments[e]+"")||r in t||/[\s.]/.test(r))throw new Error("illegal type: "+r);t[r]=[]}return new En(t)}function En(e){this._=e}function zh(e,a){return e.trim().split(/^|\s+/).map(function(t){var r="",n=t.indexOf(".");if(n>=0&&(r=t.slice(n+1),t=t.slice(0,n)),t&&!a.hasOwnProperty(t))throw new Error("unknown type: "+t);return{type:t,name:r}})}En.prototype=Ai.prototype={constructor:En,on:function(e,a){var t=this._,r=zh(e+"",t),n,o=-1,i=r.length;if(arguments.length<2){for(;++o<i;)if((n=(e=r[o]).type)&&(n=Gh(t[n],e.name)))return n;return}if(a!=null&&typeof a!="function")throw new Error("invalid callback: "+a);for(;++o<i;)if(n=(e=r[o]).type)t[n]=yl(t[n],e.name,a);else if(a==null)for(n in t)t[n]=yl(t[n],e.name,null);return this},copy:function(){var e={},a=this._;for(var t in a)e[t]=a[t].slice();return new En(e)},call:function(e,a){if((n=arguments.length-2)>0)for(var t=new Array(n),r=0,n,o;r<n;++r)t[r]=arguments[r+2];if(!this._.hasOwnProperty(e))throw new Error("unknown type: "+e);for(o=this._[e],r=0,n=o.length;r<n;++r)o[r].value.apply(a,t)},apply:function(e,a,t){if(!this._.hasOwnProperty(e))throw new Error("unknown type: "+e);for(var r=this._[e],n=0,o=r.length;n<o;++n)r[n].value.apply(a,t)}};function Gh(e,a){for(var t=0,r=e.length,n;t<r;++t)if((n=e[t]).name===a)return n.value}function yl(e,a,t){for(var r=0,n=e.length;r<n;++r)if(e[r].name===a){e[r]=Mh,e=e.slice(0,r).concat(e.slice(r+1));break}return t!=null&&e.push({name:a,value:t}),e}var Ia=0,Rr=0,Cr=0,Sl=1e3,wn,kr,An=0,ha=0,Cn=0,Dr=typeof performance=="object"&&performance.now?performance:Date,Tl=typeof window=="object"&&window.requestAnimationFrame?window.requestAnimationFrame.bind(window):function(e){setTimeout(e,17)};function El(){return ha||(Tl(Bh),ha=Dr.now()+Cn)}function Bh(){ha=0}function Ci(){this._call=this._time=this._next=null}Ci.prototype=ki.prototype={constructor:Ci,restart:function(e,a,t){if(typeof e!="function")throw new TypeError("callback is not a function");t=(t==null?El():+t)+(a==null?0:+a),!this._next&&kr!==this&&(kr?kr._next=this:wn=this,kr=this),this._call=e,this._time=t,Ri()},stop:function(){this._call&&(this._call=null,this._time=1/0,Ri())}};function ki(e,a,t){var r=new Ci;return r.restart(e,a,t),r}function Oh(){El(),++Ia;for(var e=wn,a;e;)(a=ha-e._time)>=0&&e._call.call(void 0,a),e=e._next;--Ia}function _l(){ha=(An=Dr.now())+Cn,Ia=Rr=0;try{Oh()}finally{Ia=0,Wh(),ha=0}}function Uh(){var e=Dr.now(),a=e-An;a>Sl&&(Cn-=a,An=e)}function Wh(){for(var e,a=wn,t,r=1/0;a;)a._call?(r>a._time&&(r=a._time),e=a,a=a._next):(t=a._next,a._next=null,a=e?e._next=t:wn=t);kr=e,Ri(r)}function Ri(e){if(!Ia){Rr&&(Rr=clearTimeout(Rr));var a=e-ha;a>24?(e<1/0&&(Rr=setTimeout(_l,Math.ceil(e-Dr.now()-Cn)+1)),Cr&&(Cr=clearInterval(Cr))):(Cr||(An=Dr.now(),Cr=setInterval(Uh,Sl)),Ia=1,Tl(_l))}}function Ye(e){return function(){return e}}function Ma(e){return(e()-.5)*1e-6}function Hh(e){return e.index}function wl(e,a){var t=e.get(a);if(!t)throw new Error("node not found: "+a);return t}function Cl(e){var a=Hh,t=h,r,n=Ye(30),o,i,s,l,u,d=1;e==null&&(e=[]);function h(m){return 1/Math.min(s[m.source.index],s[m.target.index])}function p(m){for(var g=0,b=e.length;g<d;++g)for(var y=0,_,T,S,E,w,k,C;y<b;++y)_=e[y],T=_.source,S=_.target,E=S.x+S.vx-T.x-T.vx||Ma(u),w=S.y+S.vy-T.y-T.vy||Ma(u),k=Math.sqrt(E*E+w*w),k=(k-o[y])/k*m*r[y],E*=k,w*=k,S.vx-=E*(C=l[y]),S.vy-=w*C,T.vx+=E*(C=1-C),T.vy+=w*C}function c(){if(i){var m,g=i.length,b=e.length,y=new Map(i.map((T,S)=>[a(T,S,i),T])),_;for(m=0,s=new Array(g);m<b;++m)_=e[m],_.index=m,typeof _.source!="object"&&(_.source=wl(y,_.source)),typeof _.target!="object"&&(_.target=wl(y,_.target)),s[_.source.index]=(s[_.source.index]||0)+1,s[_.target.index]=(s[_.target.index]||0)+1;for(m=0,l=new Array(b);m<b;++m)_=e[m],l[m]=s[_.source.index]/(s[_.source.index]+s[_.target.index]);r=new Array(b),x(),o=new Array(b),v()}}function x(){if(i)for(var m=0,g=e.length;m<g;++m)r[m]=+t(e[m],m,e)}function v(){if(i)for(var m=0,g=e.length;m<g;++m)o[m]=+n(e[m],m,e)}return p.initialize=function(m,g){i=m,u=g,c()},p.links=function(m){return arguments.length?(e=m,c(),p):e},p.id=function(m){return arguments.length?(a=m,p):a},p.iterations=function(m){return arguments.length?(d=+m,p):d},p.strength=function(m){return arguments.length?(t=typeof m=="function"?m:Ye(+m),x(),p):t},p.distance=function(m){return arguments.length?(n=typeof m=="function"?m:Ye(+m),v(),p):n},p}var $h=1664525,Vh=1013904223,Al=4294967296;function qh(){let e=1;return()=>(e=($h*e+Vh)%Al)/Al}function jh(e){return e.x}function Xh(e){return e.y}var Kh=10,Yh=Math.PI*(3-Math.sqrt(5));function Rl(e){var a,t=1,r=.001,n=1-Math.pow(r,1/300),o=0,i=.6,s=new Map,l=ki(h),u=Ai("tick","end"),d=qh();e==null&&(e=[]);function h(){p(),u.call("tick",a),t<r&&(l.stop(),u.call("end",a))}function p(v){var m,g=e.length,b;v===void 0&&(v=1);for(var y=0;y<v;++y)for(t+=(o-t)*n,s.forEach(function(_){_(t)}),m=0;m<g;++m)b=e[m],b.fx==null?b.x+=b.vx*=i:(b.x=b.fx,b.vx=0),b.fy==null?b.y+=b.vy*=i:(b.y=b.fy,b.vy=0);return a}function c(){for(var v=0,m=e.length,g;v<m;++v){if(g=e[v],g.index=v,g.fx!=null&&(g.x=g.fx),g.fy!=null&&(g.y=g.fy),isNaN(g.x)||isNaN(g.y)){var b=Kh*Math.sqrt(.5+v),y=v*Yh;g.x=b*Math.cos(y),g.y=b*Math.sin(y)}(isNaN(g.vx)||isNaN(g.vy))&&(g.vx=g.vy=0)}}function x(v){return v.initialize&&v.initialize(e,d),v}return c(),a={tick:p,restart:function(){return l.restart(h),a},stop:function(){return l.stop(),a},nodes:function(v){return arguments.length?(e=v,c(),s.forEach(x),a):e},alpha:function(v){return arguments.length?(t=+v,a):t},alphaMin:function(v){return arguments.length?(r=+v,a):r},alphaDecay:function(v){return arguments.length?(n=+v,a):+n},alphaTarget:function(v){return arguments.length?(o=+v,a):o},velocityDecay:function(v){return arguments.length?(i=1-v,a):1-i},randomSource:function(v){return arguments.length?(d=v,s.forEach(x),a):d},force:function(v,m){return arguments.length>1?(m==null?s.delete(v):s.set(v,x(m)),a):s.get(v)},find:function(v,m,g){var b=0,y=e.length,_,T,S,E,w;for(g==null?g=1/0:g*=g,b=0;b<y;++b)E=e[b],_=v-E.x,T=m-E.y,S=_*_+T*T,S<g&&(w=E,g=S);return w},on:function(v,m){return arguments.length>1?(u.on(v,m),a):u.on(v)}}}function kl(){var e,a,t,r,n=Ye(-30),o,i=1,s=1/0,l=.81;function u(c){var x,v=e.length,m=Ei(e,jh,Xh).visitAfter(h);for(r=c,x=0;x<v;++x)a=e[x],m.visit(p)}function d(){if(e){var c,x=e.length,v;for(o=new Array(x),c=0;c<x;++c)v=e[c],o[v.index]=+n(v,c,e)}}function h(c){var x=0,v,m,g=0,b,y,_;if(c.length){for(b=y=_=0;_<4;++_)(v=c[_])&&(m=Math.abs(v.value))&&(x+=v.value,g+=m,b+=m*v.x,y+=m*v.y);c.x=b/g,c.y=y/g}else{v=c,v.x=v.data.x,v.y=v.data.y;do x+=o[v.data.index];while(v=v.next)}c.value=x}function p(c,x,v,m){if(!c.value)return!0;var g=c.x-a.x,b=c.y-a.y,y=m-x,_=g*g+b*b;if(y*y/l<_)return _<s&&(g===0&&(g=Ma(t),_+=g*g),b===0&&(b=Ma(t),_+=b*b),_<i&&(_=Math.sqrt(i*_)),a.vx+=g*c.value*r/_,a.vy+=b*c.value*r/_),!0;if(c.length||_>=s)return;(c.data!==a||c.next)&&(g===0&&(g=Ma(t),_+=g*g),b===0&&(b=Ma(t),_+=b*b),_<i&&(_=Math.sqrt(i*_)));do c.data!==a&&(y=o[c.data.index]*r/_,a.vx+=g*y,a.vy+=b*y);while(c=c.next)}return u.initialize=function(c,x){e=c,t=x,d()},u.strength=function(c){return arguments.length?(n=typeof c=="function"?c:Ye(+c),d(),u):n},u.distanceMin=function(c){return arguments.length?(i=c*c,u):Math.sqrt(i)},u.distanceMax=function(c){return arguments.length?(s=c*c,u):Math.sqrt(s)},u.theta=function(c){return arguments.length?(l=c*c,u):Math.sqrt(l)},u}function Dl(e){var a=Ye(.1),t,r,n;typeof e!="function"&&(e=Ye(e==null?0:+e));function o(s){for(var l=0,u=t.length,d;l<u;++l)d=t[l],d.vx+=(n[l]-d.x)*r[l]*s}function i(){if(t){var s,l=t.length;for(r=new Array(l),n=new Array(l),s=0;s<l;++s)r[s]=isNaN(n[s]=+e(t[s],s,t))?0:+a(t[s],s,t)}}return o.initialize=function(s){t=s,i()},o.strength=function(s){return arguments.length?(a=typeof s=="function"?s:Ye(+s),i(),o):a},o.x=function(s){return arguments.length?(e=typeof s=="function"?s:Ye(+s),i(),o):e},o}function Ll(e){var a=Ye(.1),t,r,n;typeof e!="function"&&(e=Ye(e==null?0:+e));function o(s){for(var l=0,u=t.length,d;l<u;++l)d=t[l],d.vy+=(n[l]-d.y)*r[l]*s}function i(){if(t){var s,l=t.length;for(r=new Array(l),n=new Array(l),s=0;s<l;++s)r[s]=isNaN(n[s]=+e(t[s],s,t))?0:+a(t[s],s,t)}}return o.initialize=function(s){t=s,i()},o.strength=function(s){return arguments.length?(a=typeof s=="function"?s:Ye(+s),i(),o):a},o.y=function(s){return arguments.length?(e=typeof s=="function"?s:Ye(+s),i(),o):e},o}var Ga=[["force","Clusters"],["hierarchical","Layers"],["radial","Rings"]],Zh=190,[Qh,Di,Dt]=[6.7,22,10],Pl={width:112,height:48},za=({dot:e})=>Math.max(e.radius,Math.min(e.label.length*Qh+10,Zh)/2);function Nl(e,a){if(a.length<=Math.max(1.6*e.length,24))return a;let t=a.toSorted((n,o)=>o.weight-n.weight),r=new Set(t.slice(0,e.length/2));for(let n of["from","to"])for(let[o]of Map.groupBy(t,i=>i[n]).values())r.add(o);return[...r]}function Il(e,a,t,r,n){let o=e.map(d=>({dot:d,x:Number.NaN,y:Number.NaN})),i=new Set(a.flatMap(({from:d,to:h})=>[d,h])),[s,l]=[!0,!1].map(d=>o.filter(h=>i.has(h.dot.id)===d));({force:Li,hierarchical:ep,radial:tp})[t](s,a);let u=Jh(l,r);for(let d of l)d.y+=s.length>0?n-u-28:(n-u)/2;return Fl(s,"x",r,Math.min(90,r/6)),Fl(s,"y",Math.max(n-u-(l.length?24:0),n/3),56),ap(o,r,n),o}function Jh(e,a){let t=2*Math.max(40,...e.map(za))+Dt,r=2*Math.max(0,...e.map(i=>i.dot.radius))+Di+Dt,n=Math.ceil(e.length/Math.max(Math.floor((a-2*Dt)/t),1)),o=Math.ceil(e.length/n);return e.forEach((i,s)=>{[i.x,i.y]=[a/2+t*(s%o-(o-1)/2),r*(Math.floor(s/o)+.5)]}),n*r}function Li(e,a){let t=a.map(({from:n,to:o})=>({source:n,target:o})),r=Cl(t).id(n=>n.dot.id);Rl(e).force("springs",r.distance(90)).force("charge",kl().strength(-650)).force("x",Dl().strength(.09)).force("y",Ll().strength(.09)).stop().tick(300)}function ep(e,a){let t=new Map(e.map(u=>[u.dot.id,[]])),r=(u,d=new Set([u]))=>{for(let h of t.get(u)??[])d.has(h)||r(h,d.add(h));return d};for(let{from:u,to:d}of a.toSorted((h,p)=>p.weight-h.weight))r(u).has(d)||t.get(d)?.push(u);let n=new Map,o=u=>(n.has(u)||n.set(u,Math.max(-1,...(t.get(u)??[]).map(o))+1),n.get(u)??0);Li(e,a);let i=Map.groupBy(e.toSorted((u,d)=>u.x-d.x),u=>o(u.dot.id)),s=8,l=0;for(let[,u]of[...i].sort(([d],[h])=>d-h)){let d=Math.ceil(u.length/s);u.forEach((h,p)=>{[h.x,h.y]=[(p+.5)/u.length,l+.6*(p%d)]}),l+=.4+.6*d}}function tp(e,a){let t=n=>a.filter(({from:o,to:i})=>o===n.dot.id||i===n.dot.id).length;Li(e,a);let r=e.toSorted((n,o)=>t(o)-t(n));for(let n=0;r.length>0;n++){let o=r.splice(0,n*8||1).sort((i,s)=>Math.atan2(i.y,i.x)-Math.atan2(s.y,s.x));o.forEach((i,s)=>{let l=2*Math.PI*(s+.5)/o.length-Math.PI;[i.x,i.y]=[n*Math.cos(l),n*Math.sin(l)]})}}function Fl(e,a,t,r){let n=e.map(l=>l[a]),[o,i]=[Math.min(...n),Math.max(...n)],s=(t-2*r)*Math.min(1,Math.sqrt(e.length/14));for(let l of e)l[a]=t/2+(i-o>1e-6?s*((l[a]-o)/(i-o)-.5):0)}function ap(e,a,t){for(let r=0,n=!0;n&&r<400;r++){n=!1;for(let[o,i]of e.entries()){for(let l of e.slice(o+1)){let u={x:za(i)+za(l)+Dt-Math.abs(i.x-l.x),y:i.dot.radius+l.dot.radius+Di+Dt-Math.abs(i.y-l.y)};if(u.x<1||u.y<1)continue;let d=u.x<u.y?"x":"y",h=u[d]/2*(Math.sign(i[d]-l[d])||1);i[d]+=h,l[d]-=h,n=!0}i.x=Math.min(Math.max(i.x,za(i)+Dt),a-za(i)-Dt);let s=i.x+za(i)>a-Pl.width?Pl.height:Dt;i.y=Math.min(Math.max(i.y,i.dot.radius+Dt),t-i.dot.radius-Di-s)}}}function Rn(){let e=Me(null),[a,t]=oe({width:0,height:0});return ve(()=>{let r=e.current,n=()=>t({width:r.clientWidth,height:r.clientHeight}),o=new ResizeObserver(n);return o.observe(r),n(),()=>o.disconnect()},[]),[e,a]}function yo(e){let{dots:a,arrows:t,chosen:r,onChoose:n,onOpen:o}=e,i=Ga.find(([S])=>S===e.layout)?.[0]??"force",[s,{width:l,height:u}]=Rn(),[d,h]=oe(),[p,c]=oe(),x=Me(new Map),v=Me(e);v.current=e;let m=la(()=>{let S=Nl(a,t);return{boxes:l?Il(a,S,i,l,u):[],arrows:t,always:new Set(S),width:l,height:u}},[a,t,i,l,u]),g=[d,r].find(S=>a.some(E=>E.id===S)),b=new Set([g??"",...t.flatMap(({from:S,to:E})=>S===g?[E]:E===g?[S]:[])]),y=(S,E,w)=>x.current.get(S)?.style.setProperty("translate",`calc(${E}px - 50%) ${w}px`);ve(()=>{for(let{dot:S,x:E,y:w}of m.boxes)y(S.id,E,w+S.radius)},[m]),$t(()=>{let S={move:y,point:h,choose:w=>v.current.onChoose(w),open:w=>v.current.onOpen?.(w)},E=Promise.resolve().then(()=>(cf(),ff)).then(({Canvas:w})=>new w(s.current,S));return E.then(c,()=>c("failed")),()=>{E.then(w=>w.sigma.kill()).catch(()=>{})}},[]);let _=p==="failed"?void 0:p;ve(()=>{_?.sigma.getCamera().setState({x:.5,y:.5,ratio:1})},[m]),ve(()=>{l&&_?.draw(m,g,b)},[_,m,g]);let T=_?.sigma.getCamera();return f("div",{class:"network","aria-busy":!p,children:[f("div",{class:"canvas",ref:s}),m.boxes.map(({dot:S})=>f("button",{type:"button",class:`label ${S.faint?"faint":""} ${g&&!b.has(S.id)?"far":""}`,title:S.id,"aria-pressed":S.id===r,ref:E=>{E?x.current.set(S.id,E):x.current.delete(S.id)},onPointerEnter:()=>h(S.id),onPointerLeave:()=>h(void 0),onClick:()=>S.id===r?o?.(S.id):n(S.id),onKeyDown:E=>E.key==="Escape"&&n(),children:f("bdi",{children:S.label})},S.id)),p==="failed"?f("p",{class:"notice warn",children:"This browser has no WebGL, so only the names are drawn. Choose one to list its links."}):f("div",{class:"zoom",children:[f(da,{icon:Ht,label:"Zoom in",onClick:()=>T?.zoomIn()}),f(da,{icon:Ko,label:"Zoom out",onClick:()=>T?.zoomOut()}),f(da,{icon:Xo,label:"Show all",onClick:()=>T?.reset()})]})]})}qt();function sr({rows:e}){return f("ul",{class:"parts",children:e.map(a=>f("li",{children:f("a",{href:at({node:a.id}),title:a.id,children:[f(ca,{color:a.color??"transparent"}),f("span",{class:"clip grow",children:a.label}),f("small",{children:a.text})]})}))})}function _o({uses:e,usedBy:a}){return f(j,{children:[f(Ue,{title:"Uses",count:e.length,children:f(sr,{rows:e.map(t=>({...t,color:Sn}))})}),f(Ue,{title:"Used by",count:a.length,children:f(sr,{rows:a.map(t=>({...t,color:Tn}))})})]})}function So({title:e,facts:a,children:t}){return f("div",{class:"summary",children:[f("h2",{children:e}),f("p",{class:"muted",children:a.filter(Boolean).join(" \xB7 ")}),f("div",{class:"row wrap",children:[t,f("a",{class:"button small",href:at({node:void 0}),children:"Back to the list"})]})]})}function To({names:e,children:a}){return f("p",{class:"caption legend",children:[e.map((t,r)=>f("span",{children:[f(ca,{color:Ge(r)})," ",t]},t)),f("span",{children:a})]})}var Bx=[["community","Colour by group"],["language","Colour by language"],["kind","Colour by kind"]],Ox=()=>innerWidth<600?14:36,Eo=e=>e.lines||(e.files??0),Ux=e=>e.lines?`${Ke(e.lines)} ${e.lines===1?"line":"lines"}`:de(e.files??0,"file");function Wx({nodes:e,edges:a},t,r){let n=e.filter(h=>!h.outside).slice(0,r),o=h=>String(t==="language"?h.language??"none":t==="kind"?h.kind:h.community),i=[...new Set(n.map(o))],s=Math.max(...n.map(Eo),1),l=[...n.map(h=>({...h,radius:6+18*Math.sqrt(Eo(h)/s),color:Ge(i.indexOf(o(h)))})),...e.filter(h=>h.outside).map(h=>({...h,radius:6,color:wt,faint:!0}))],u=new Set(l.map(h=>h.id)),d=a.map(([h,p,c])=>({from:e[h]?.id??"",to:e[p]?.id??"",weight:c}));return{dots:l,arrows:d.filter(({from:h,to:p})=>u.has(h)&&u.has(p)),legend:t==="community"?[]:i}}function wo({view:e,project:a,sourceHref:t,has:r=()=>!0,controls:n}){let o=ee(),i=Ox(),{dots:s,arrows:l,legend:u}=la(()=>Wx(e,o.color??"community",i),[e,o.color,i]),d=e.nodes.find(g=>g.id===o.node),h=(e.nodes_total??e.nodes.length)-e.nodes.filter(g=>g.outside).length,p=g=>at({scope:g,node:void 0}),c=g=>g.opens&&r(g.id)&&g.id!==e.scope?p(g.id):void 0,x=g=>g.kind==="folder"?void 0:t?.(g.id),v=g=>{let b=e.nodes.find(_=>_.id===g),y=b&&(c(b)??x(b));y&&Vt(y)},m=[{id:".",label:a},...e.trail].filter(g=>r(g.id));return f("div",{class:"workbench",children:[f("header",{class:"toolbar",children:[f(Na,{of:m.map(({id:g,label:b})=>({label:b,href:p(g)}))}),f("div",{class:"actions",children:[f(mt,{label:"Colour",name:"color",options:Bx}),f(mt,{label:"Layout",name:"layout",options:Ga}),n]})]}),f("div",{class:"stage",children:[s.length===0?f(ie,{icon:sa,title:"No source code here",children:"Nothing in this folder is in a language that trace parses."}):f(yo,{dots:s,arrows:l,layout:o.layout,chosen:d?.id,onChoose:g=>qe({node:g}),onOpen:v}),f(To,{names:u,children:[h>i&&`The ${i} most central of ${V(h)} parts. `,s.length>1&&l.length===0&&"None of these parts names another\u2019s code. ","Size is the amount of code. Choose a part to see all its links, and again to open it."]})]}),f(Pe,{label:"Parts",class:"rail",children:d?f(Hx,{view:e,node:d,graphHref:c(d),readHref:x(d)}):f(Ue,{title:"Parts",count:h,children:[f(sr,{rows:e.nodes.filter(g=>!g.outside).sort((g,b)=>Eo(b)-Eo(g)).map(g=>({...g,text:Ux(g),color:s.find(b=>b.id===g.id)?.color}))}),!!e.nodes_total&&f("p",{class:"more",children:["and ",V(e.nodes_total-e.nodes.length)," more, which search finds"]})]})})]})}function Hx({view:e,node:a,graphHref:t,readHref:r}){let n=o=>e.edges.flatMap(i=>{let s=e.nodes[i[1-o]??-1];return e.nodes[i[o]]===a&&s?[{...s,text:de(i[2],"use")}]:[]});return f(j,{children:[f(So,{title:a.label,facts:[a.kind,a.language,a.files&&de(a.files,"file"),a.lines&&de(a.lines,"line")],children:[t&&f("a",{class:"button small primary",href:t,children:[f(ge,{of:$o})," Open"]}),r&&f("a",{class:"button small",href:r,children:[f(ge,{of:oa})," Source"]})]}),f(_o,{uses:n(0),usedBy:n(1)}),!!e.edges_total&&f("p",{class:"none",children:["This level has ",V(e.edges_total-e.edges.length)," weaker links that are left out."]})]})}function hf({lines:e,first:a,marked:t}){let r=Me(null);return ve(()=>r.current?.scrollIntoView({block:"center",inline:"start"}),[t,a]),f(Pe,{label:"Source",class:"source",children:f("pre",{children:e.map((n,o)=>f("span",{class:a+o===t?"line marked":"line","data-number":a+o,ref:a+o===t?r:void 0,children:[n.map(i=>i.kind?f("span",{"data-token":i.kind,children:i.text}):i.text),`
`]}))})})}function pf({label:e,text:a}){return f(Pe,{label:e,class:"snippet",children:f("pre",{children:a.split(`
`).map(t=>f("span",{class:"diff","data-sign":/^(\+\+\+|---)/.test(t)?"":t.charAt(0),children:`${t}
`}))})})}function zt(e,...a){let t=e??{},r={of:[],total:0};for(let n of a){let o=t[n]??[];r.of.push(...o),r.total+=t[`${n}_total`]??o.length}return r}function mf({of:e}){let[{tools:a},t]=[je(),Xe()];return f(j,{children:[e.symbol_id===e.path?f(qx,{path:e.path}):f(Vx,{of:e}),f(Xx,{id:e.symbol_id}),t?.git&&e.symbol_id!==e.path&&f(Kx,{id:e.symbol_id}),a.includes("query_decisions")&&f(Yx,{id:e.symbol_id})]})}function $x({of:e,total:a}){let[t,r]=oe(!1),n=6;return t||e.length<=n+1?f(nt,{of:e,total:a}):f(j,{children:[f(nt,{of:e.slice(0,n)}),f("button",{type:"button",class:"more",onClick:()=>r(!0),children:["Show ",V(e.length-n)," more"]})]})}function Gt({title:e,from:a,list:t,none:r,closed:n}){return f(Ue,{title:e,count:a.data?t.total:void 0,closed:n,children:f(te,{from:a,children:()=>t.total>0?f($x,{...t}):f("p",{class:"none",children:r})})})}function Vx({of:e}){let a=ae("find_usages",{symbol_id:e.symbol_id}),t=ae("get_call_graph",{symbol_id:e.symbol_id,direction:"callees",depth:1}),[r,n]=[zt(a.data,"possible"),zt(a.data,"overrides")],o=["function","method","constructor"].includes(e.kind)?"Callers":"Usages";return f(j,{children:[f(Gt,{title:o,from:a,list:zt(a.data,"certain","via_base","via_override"),none:"None that is certain."}),r.total>0&&f(Gt,{title:`Possible ${o.toLowerCase()}, by name only`,from:a,list:r,none:"",closed:!0}),n.total>0&&f(Gt,{title:"Overrides and implementations",from:a,list:n,none:"",closed:!0}),f(Gt,{title:"Callees",from:t,list:zt(t.data,"callees"),none:"None in this project that is certain."})]})}function qx({path:e}){let a=ae("get_outline",{path:e,detail_level:"minimal"}),t=ae("get_import_graph",{file_path:e}),r=zt(a.data,"symbols").of;return f(j,{children:[f(Gt,{title:"Outline",from:a,list:{of:r,total:r.length},none:"It declares nothing."}),f(Gt,{title:"Imported by",from:t,list:zt(t.data,"importers"),none:"No file of this project."}),f(Gt,{title:"Imports",from:t,list:zt(t.data,"imports"),none:"No file of this project."})]})}var jx={low:"good",high:"bad"};function Xx({id:e}){let a=ae("get_change_impact",{symbol_id:e});return f(Ue,{title:"Impact",children:f(te,{from:a,children:t=>{let[r,n]=[zt(t,"depth_2","depth_3"),zt(t,"tests")];return f(j,{children:[f("p",{class:"none",children:[f(xe,{tone:jx[t.risk]??"warn",children:[ye(t.risk)," risk"]})," ",t.stopped_at_max_dependents&&"At least ",de(t.dependents,"dependent")," in ",de(t.files,"file"),", ",V(t.direct)," direct"]}),r.total>0&&f(Gt,{title:"Reached indirectly",from:a,list:r,none:"",closed:!0}),n.total>0&&f(Gt,{title:"Tests to run",from:a,list:n,none:"",closed:!0})]})}})})}function Kx({id:e}){let a=ae("get_symbol_history",{symbol_id:e,limit:8});return f(Ue,{title:"History",children:f(te,{from:a,children:({changes:t,complete:r,...n})=>f(j,{children:[f("ul",{class:"entries",children:t.map(o=>f("li",{children:[o.subject??"Not committed",f("small",{children:[o.commit?.slice(0,8),o.author,o.date&&tt(o.date),`+${o.added} \u2212${o.deleted}`].filter(Boolean).join(" \xB7 ")})]},o.commit))}),!r&&f("p",{class:"none",children:"It is older than this."}),f(be,{of:n})]})})})}function Yx({id:e}){let a=ae("query_decisions",{symbol_id:e,index_only:!0});return f(Ue,{title:"Decisions",count:a.data?.decisions.length,children:f(te,{from:a,children:({decisions:t})=>t.length===0?f("p",{class:"none",children:"None is linked to this code."}):f("ul",{class:"entries",children:t.map(r=>f("li",{children:[f("a",{href:he("decisions",{id:String(r.id)}),children:r.title}),f("small",{children:[ye(r.type)," \xB7 ",tt(r.valid_from)]})]},r.id))})})})}var Yr=6e3;async function eb(e,a,t){let r=l=>Fe("get_symbol",{symbol_id:e,from_line:l,max_lines:Yr},t),n=await r(0),o=n.symbol.line;a>=o+Yr&&a<=n.symbol.end_line&&(o=a-Yr/2,n=await r(o));let i=n.source.split(`
`);for(let l=n;l.source_more&&i.length<Yr;)l=await r(o+i.length),i.push(...l.source.split(`
`));let{highlight:s}=await Promise.resolve().then(()=>(qf(),Vf));return{...n,first:o,lines:s(i.join(`
`),n.symbol.path)}}function jf({name:e}){let[a,t]=[Number(ee().line)||0,Xe()],r=fa(`${e} ${a>=Yr?a:0}`,n=>eb(e,a,n));return kt(r.data?.symbol.name??hn(e)),f(te,{from:r,children:({symbol:n,lines:o,first:i,...s})=>{let l=i+o.length-1,u=n.symbol_id===n.path,d=n.path.split("/"),h=d.map((p,c)=>{let x=d.slice(0,c+1).join("/");return{label:p,href:x===n.path?Ee(x):he("explore",{scope:x})}});return u||h.push({label:n.name??"",href:""}),f("div",{class:"workbench",children:[f("header",{class:"toolbar",children:[f(Na,{of:[{label:t?.name??"",href:he("explore")},...h]}),f(xe,{tone:"accent",children:u?"file":n.kind}),f("div",{class:"actions",children:[!u&&f("a",{class:"button small",href:Ee(n.path,a||n.line),children:[f(ge,{of:oa})," Whole file"]}),f("a",{class:"button small",href:he("explore",{scope:n.symbol_id}),children:[f(ge,{of:sa})," Graph"]})]})]}),f("div",{class:"stage",children:[f(be,{of:s}),f(hf,{lines:o,first:i,marked:a}),(i>n.line||l<n.end_line)&&f("p",{class:"caption",children:["Lines ",V(i)," to ",V(l)," of ",V(n.end_line),". The outline leads to the rest."]})]}),f(Pe,{label:"Relations",class:"rail",children:f(mf,{of:n})})]})}})}function Xf(){let{symbol:e}=ee();return e?f(jf,{name:e},e):f(tb,{})}function tb(){let[{scope:e,tests:a},t]=[ee(),Xe()?.name??""];return kt(e??t),f(te,{from:Fa(ae("get_graph_level",{scope:e,include_tests:!!a})),children:r=>f(wo,{view:r,project:t,sourceHref:Ee,controls:f(Et,{label:"Tests",name:"tests"})})})}function Kf(){return f(te,{from:ae("get_circular_imports"),children:({cycles:e,cycles_total:a=0,...t})=>f(j,{children:[f(be,{of:t}),e.length===0&&f(ie,{icon:et,title:"No cycle of imports",children:"Imports of types alone, and those within functions, do not count."}),f("div",{class:"grid",children:e.map(({size:r,modules:n,cycle:o})=>f(fe,{title:`A tangle of ${de(r,"module")}`,about:r>o.length&&"with its shortest cycle",children:[f("ol",{class:"cycle",children:o.map(i=>f("li",{children:[f("a",{href:Ee(i.path,i.line),children:[i.path,":",i.line]}),f("small",{children:["imports ",i.name]})]},i.path))}),r>o.length&&f("small",{class:"prose",children:[n.join(", "),r>n.length&&` and ${V(r-n.length)} more`]})]},n[0]))}),a>e.length&&f("p",{class:"more",children:["and ",V(a-e.length)," smaller ones"]})]})})}function Bt({label:e,rows:a,columns:t}){let r=n=>n.wide?"wide":n.figure?"figure":"";return f(Pe,{label:`Table of ${e.toLowerCase()}`,children:f("table",{children:[f("thead",{children:f("tr",{children:t.map(n=>f("th",{scope:"col",class:r(n),children:n.head},n.head))})}),f("tbody",{children:a.map(n=>f("tr",{children:t.map(o=>f("td",{class:r(o),children:o.cell(n)},o.head))}))})]})})}var Yf={high:"bad",medium:"warn",low:"plain"},Zf=e=>e>=.9?"high":e>=.5?"medium":"low";function Qf(){let{doubtful:e,q:a=""}=ee();return f(te,{from:Fa(ae("get_dead_code",{limit:250,threshold:e?0:.5})),children:({by_confidence:t,dead_symbols:r,dead_symbols_total:n=0,...o})=>f(j,{children:[f(be,{of:o}),f(xt,{of:Object.keys(Yf).map(i=>[`${ye(i)} confidence`,V(t[i]??0)])}),f("div",{class:"row wrap",children:[f(vn,{label:"Filter by name or path",name:"q"}),f(Et,{label:"Those of low confidence",name:"doubtful"})]}),r.length===0?f(ie,{icon:et,title:"No dead code was found"}):f("div",{class:"card",children:f(Bt,{label:"Unused symbols",rows:r.filter(i=>`${i.path} ${i.name}`.toLowerCase().includes(a.toLowerCase())),columns:[{head:"Symbol",cell:i=>f("a",{class:"row",href:mi(i),children:[f(Tr,{of:i.kind})," ",f("span",{class:"clip",children:i.name})]})},{head:"File",wide:!0,cell:i=>f(pt,{path:i.path})},{head:"Reason",cell:i=>f("span",{title:i.reason,children:i.reason})},{head:"Confidence",cell:i=>f(xe,{tone:Yf[Zf(i.confidence)],children:ye(Zf(i.confidence))})}]})}),n>r.length&&f("p",{class:"more",children:["These are the first ",V(r.length)," of ",V(n),"."]})]})})}var ab={pass:["good","Passes"],warning:["warn","Warning"],error:["bad","Fails"]};function Jf(){return f(te,{from:ae("check_quality_gates",{use_default_gates:!0}),children:e=>e.gates.length===0?f(ie,{icon:ti,title:"The gates are turned off",children:["The setting ",f("code",{children:"quality_gates"})," has them."]}):f(j,{children:[f(be,{of:e}),f("p",{class:`notice ${{PASS:"good",FAIL:"bad"}[e.result]??"warn"}`,children:f("span",{children:[f("b",{children:[e.gates.filter(a=>a.status==="pass").length," of ",e.gates.length," gates pass."]})," ","They are those of ",f("code",{children:"quality_gates.rules"}),", or the defaults if that is empty."]})}),e.gates.map(a=>f(rb,{gate:a,check:e},a.rule))]})})}function rb({gate:e,check:a}){let[t,r]=ab[e.status],n=(a[e.rule]??[]).filter(o=>o.path);return f(fe,{title:ye(e.rule),about:`${e.actual}, with a limit of ${e.threshold}`,actions:f(xe,{tone:t,children:r}),flush:!0,children:[e.message&&f("p",{class:"none",children:e.message}),n.length>0&&f(Pe,{label:`What breaks ${ye(e.rule)}`,class:"capped",children:f(nt,{of:n.map(o=>({...o,note:o.message})),total:a[`${e.rule}_total`]})})]})}function nb(e){var a=0,t=e.children,r=t&&t.length;if(!r)a=1;else for(;--r>=0;)a+=t[r].value;e.value=a}function ob(){return this.eachAfter(nb)}function ib(e,a){let t=-1;for(let r of this)e.call(a,r,++t,this);return this}function sb(e,a){for(var t=this,r=[t],n,o,i=-1;t=r.pop();)if(e.call(a,t,++i,this),n=t.children)for(o=n.length-1;o>=0;--o)r.push(n[o]);return this}function lb(e,a){for(var t=this,r=[t],n=[],o,i,s,l=-1;t=r.pop();)if(n.push(t),o=t.children)for(i=0,s=o.length;i<s;++i)r.push(o[i]);for(;t=n.pop();)e.call(a,t,++l,this);return this}function ub(e,a){let t=-1;for(let r of this)if(e.call(a,r,++t,this))return r}function db(e){return this.eachAfter(function(a){for(var t=+e(a.data)||0,r=a.children,n=r&&r.length;--n>=0;)t+=r[n].value;a.value=t})}function fb(e){return this.eachBefore(function(a){a.children&&a.children.sort(e)})}function cb(e){for(var a=this,t=hb(a,e),r=[a];a!==t;)a=a.parent,r.push(a);for(var n=r.length;e!==t;)r.splice(n,0,e),e=e.parent;return r}function hb(e,a){if(e===a)return e;var t=e.ancestors(),r=a.ancestors(),n=null;for(e=t.pop(),a=r.pop();e===a;)n=e,e=t.pop(),a=r.pop();return n}function pb(){for(var e=this,a=[e];e=e.parent;)a.push(e);return a}function mb(){return Array.from(this)}function gb(){var e=[];return this.eachBefore(function(a){a.children||e.push(a)}),e}function vb(){var e=this,a=[];return e.each(function(t){t!==e&&a.push({source:t.parent,target:t})}),a}function*xb(){var e=this,a,t=[e],r,n,o;do for(a=t.reverse(),t=[];e=a.pop();)if(yield e,r=e.children)for(n=0,o=r.length;n<o;++n)t.push(r[n]);while(t.length)}function Ro(e,a){e instanceof Map?(e=[void 0,e],a===void 0&&(a=_b)):a===void 0&&(a=yb);for(var t=new Jr(e),r,n=[t],o,i,s,l;r=n.pop();)if((i=a(r.data))&&(l=(i=Array.from(i)).length))for(r.children=i,s=l-1;s>=0;--s)n.push(o=i[s]=new Jr(i[s])),o.parent=r,o.depth=r.depth+1;return t.eachBefore(Tb)}function bb(){return Ro(this).eachBefore(Sb)}function yb(e){return e.children}function _b(e){return Array.isArray(e)?e[1]:null}function Sb(e){e.data.value!==void 0&&(e.value=e.data.value),e.data=e.data.data}function Tb(e){var a=0;do e.height=a;while((e=e.parent)&&e.height<++a)}function Jr(e){this.data=e,this.depth=this.height=0,this.parent=null}Jr.prototype=Ro.prototype={constructor:Jr,count:ob,each:ib,eachAfter:lb,eachBefore:sb,find:ub,sum:db,sort:fb,path:cb,ancestors:pb,descendants:mb,leaves:gb,links:vb,copy:bb,[Symbol.iterator]:xb};function Eb(e){if(typeof e!="function")throw new Error;return e}function Zr(){return 0}function Qr(e){return function(){return e}}function wb(e){e.x0=Math.round(e.x0),e.y0=Math.round(e.y0),e.x1=Math.round(e.x1),e.y1=Math.round(e.y1)}function ec(e,a,t,r,n){for(var o=e.children,i,s=-1,l=o.length,u=e.value&&(r-a)/e.value;++s<l;)i=o[s],i.y0=t,i.y1=n,i.x0=a,i.x1=a+=i.value*u}function Ab(e,a){this._=e,this.parent=null,this.children=null,this.A=null,this.a=this,this.z=0,this.m=0,this.c=0,this.s=0,this.t=null,this.i=a}Ab.prototype=Object.create(Jr.prototype);function tc(e,a,t,r,n){for(var o=e.children,i,s=-1,l=o.length,u=e.value&&(n-t)/e.value;++s<l;)i=o[s],i.x0=a,i.x1=r,i.y0=t,i.y1=t+=i.value*u}var ac=(1+Math.sqrt(5))/2;function rc(e,a,t,r,n,o){for(var i=[],s=a.children,l,u,d=0,h=0,p=s.length,c,x,v=a.value,m,g,b,y,_,T,S;d<p;){c=n-t,x=o-r;do m=s[h++].value;while(!m&&h<p);for(g=b=m,T=Math.max(x/c,c/x)/(v*e),S=m*m*T,_=Math.max(b/S,S/g);h<p;++h){if(m+=u=s[h].value,u<g&&(g=u),u>b&&(b=u),S=m*m*T,y=Math.max(b/S,S/g),y>_){m-=u;break}_=y}i.push(l={value:m,dice:c<x,children:s.slice(d,h)}),l.dice?ec(l,t,r,n,v?r+=x*m/v:o):tc(l,t,r,v?t+=c*m/v:n,o),v-=m,d=h}return i}var Cb=(function e(a){function t(r,n,o,i,s){rc(a,r,n,o,i,s)}return t.ratio=function(r){return e((r=+r)>1?r:1)},t})(ac);function nc(){var e=Cb,a=!1,t=1,r=1,n=[0],o=Zr,i=Zr,s=Zr,l=Zr,u=Zr;function d(p){return p.x0=p.y0=0,p.x1=t,p.y1=r,p.eachBefore(h),n=[0],a&&p.eachBefore(wb),p}function h(p){var c=n[p.depth],x=p.x0+c,v=p.y0+c,m=p.x1-c,g=p.y1-c;m<x&&(x=m=(x+m)/2),g<v&&(v=g=(v+g)/2),p.x0=x,p.y0=v,p.x1=m,p.y1=g,p.children&&(c=n[p.depth+1]=o(p)/2,x+=u(p)-c,v+=i(p)-c,m-=s(p)-c,g-=l(p)-c,m<x&&(x=m=(x+m)/2),g<v&&(v=g=(v+g)/2),e(p,x,v,m,g))}return d.round=function(p){return arguments.length?(a=!!p,d):a},d.size=function(p){return arguments.length?(t=+p[0],r=+p[1],d):[t,r]},d.tile=function(p){return arguments.length?(e=Eb(p),d):e},d.padding=function(p){return arguments.length?d.paddingInner(p).paddingOuter(p):d.paddingInner()},d.paddingInner=function(p){return arguments.length?(o=typeof p=="function"?p:Qr(+p),d):o},d.paddingOuter=function(p){return arguments.length?d.paddingTop(p).paddingRight(p).paddingBottom(p).paddingLeft(p):d.paddingTop()},d.paddingTop=function(p){return arguments.length?(i=typeof p=="function"?p:Qr(+p),d):i},d.paddingRight=function(p){return arguments.length?(s=typeof p=="function"?p:Qr(+p),d):s},d.paddingBottom=function(p){return arguments.length?(l=typeof p=="function"?p:Qr(+p),d):l},d.paddingLeft=function(p){return arguments.length?(u=typeof p=="function"?p:Qr(+p),d):u},d}var LA=(function e(a){function t(r,n,o,i,s){if((l=r._squarify)&&l.ratio===a)for(var l,u,d,h,p=-1,c,x=l.length,v=r.value;++p<x;){for(u=l[p],d=u.children,h=u.value=0,c=d.length;h<c;++h)u.value+=d[h].value;u.dice?ec(u,n,o,i,v?o+=(s-o)*u.value/v:s):tc(u,n,o,v?n+=(i-n)*u.value/v:i,s),v-=u.value}else r._squarify=l=rc(a,r,n,o,i,s),l.ratio=a}return t.ratio=function(r){return e((r=+r)>1?r:1)},t})(ac);var Rs=5;function Rb(e){let a=r=>Map.groupBy(e,n=>n.path.split("/").slice(0,-1).slice(0,r).join("/"));return{name:"",children:[...[1,2,3,4,5].map(a).find(r=>r.size>=4)??a(5)].map(([r,n])=>({name:r,children:n.map(o=>({name:o.path,tile:o}))}))}}function oc({tiles:e}){let[a,{width:t,height:r}]=Rn(),n=Ro(Rb(e)).sum(d=>d.tile?.size??0).sort((d,h)=>(h.value??0)-(d.value??0)),o=d=>d.x1-d.x0>60&&d.y1-d.y0>44,i=nc().size([t,r]).round(!0).paddingInner(d=>d.depth===0?8:2).paddingTop(d=>d.depth===1&&o(d)?19:0)(n),s=e.map(d=>d.heat),[l,u]=[Math.min(...s),Math.max(...s)];return f("div",{class:"treemap",ref:a,children:i.descendants().map(d=>{let[{tile:h,name:p},c,x]=[d.data,d.x1-d.x0,d.y1-d.y0],v={left:`${d.x0}px`,top:`${d.y0}px`,width:`${c}px`,height:h&&`${x}px`};return h?f("a",{href:Ee(p),style:v,"data-heat":Math.round(1+(Rs-1)*(h.heat-l)/(u-l||1)),title:`${p}: ${h.notes.join(", ")}`,children:[c>52&&x>24&&f("b",{class:"clip",children:c>150?p.split("/").slice(-2).join("/"):hn(p)}),h.notes.map((m,g)=>c>88&&x>44+16*g&&f("span",{class:"clip",children:m},m))]},p):d.depth===1&&o(d)&&f("small",{class:"clip",style:v,children:`${p}/`},p)})})}var kb=[["0","All time"],["365","Last year"],["90","Last 90 days"]],ic=15;function sc(){return Xe()?.git?f(Db,{}):f(uc,{})}function lc({tiles:e,about:a,actions:t}){return f(fe,{title:de(e.length,"file"),about:a,actions:t,children:e.length===0?f(ie,{icon:Ho,title:"No hotspots",children:"No file is complex enough, of those that count here."}):f(j,{children:[f(oc,{tiles:e}),f("p",{class:"legend heat",children:["Lower",Array.from({length:Rs},(r,n)=>f("i",{"data-heat":n+1},n)),"Higher"]})]})})}function Db(){let e=ae("get_risk_hotspots",{since_days:Number(ee().days)||0,limit:60});return e.error?f(j,{children:[f(be,{of:{_warnings:[e.error]}}),f(uc,{})]}):f(te,{from:e,children:({hotspots:a,...t})=>f(j,{children:[f(be,{of:t}),f(lc,{about:"Size is lines. Colour is the complexity of the worst function, weighed by commits.",actions:f(mt,{label:"Period",name:"days",options:kb}),tiles:a.map(r=>({path:r.file,size:r.lines,heat:r.score,notes:[de(r.commits,"commit"),`complexity ${r.cyclomatic}`]}))}),a.length>0&&f("div",{class:"card",children:f(Bt,{label:"Hotspots",rows:a.slice(0,ic),columns:[{head:"File",wide:!0,cell:r=>f("a",{href:Ee(r.file),children:r.file})},{head:"Worst function",cell:r=>r.worst},{head:"Complexity",figure:!0,cell:r=>r.cyclomatic},{head:"Commits",figure:!0,cell:r=>V(r.commits)},{head:"Fixes",figure:!0,cell:r=>V(r.fixes)},{head:"Score",figure:!0,cell:r=>r.score.toFixed(1)}]})})]})})}function uc(){return f(te,{from:ae("get_complexity_report",{limit:110,min_cyclomatic:3}),children:({symbols:e})=>f(j,{children:[f(lc,{about:"Without git history, only complexity counts. Size is the lines of the most complex functions, and colour the worst of them.",tiles:[...Map.groupBy(e,a=>a.path)].map(([a,t])=>{let r=Math.max(...t.map(n=>n.cyclomatic));return{path:a,size:ft(t,n=>n.lines),heat:r,notes:[`complexity ${r}`]}})}),e.length>0&&f("div",{class:"card",children:f(Bt,{label:"Complex functions",rows:e.slice(0,ic),columns:[{head:"Function",cell:a=>f("a",{href:Ee(`${a.path}:${a.line}`),children:a.name})},{head:"File",wide:!0,cell:a=>a.path},{head:"Lines",figure:!0,cell:a=>V(a.lines)},{head:"Complexity",figure:!0,cell:a=>a.cyclomatic}]})})]})})}var ks=[{name:"hotspots",title:"Hotspots",component:sc,about:"Where faults are likeliest: code that is complex and often changed."},{name:"cycles",title:"Cycles",component:Kf,about:"Modules that import each other in a circle."},{name:"dead",title:"Dead code",component:Qf,about:"Symbols that no live code uses."},{name:"gates",title:"Gates",component:Jf,about:"The limits that the project holds itself to."}];function dc(){let{tab:e}=ee(),a=ks.find(({name:t})=>t===e)??ks[0];return f(Te,{title:"Health",about:a.about,actions:f(Pa,{label:"Health",name:"tab",options:ks.map(({name:t,title:r})=>[t,r])}),children:f(a.component,{})})}function lr({title:e,action:a,danger:t,onSubmit:r,onClose:n,children:o}){let[i,s]=[Me(null),rl()],[l,u]=oe(""),[d,h]=oe(!1);ve(()=>i.current?.showModal(),[]);let p=async c=>{h(!0),await r(new FormData(c)).then(()=>i.current?.close(),x=>u(Ae(rt(x)))),h(!1)};return f("dialog",{ref:i,"aria-labelledby":s,onClose:n,children:f("form",{onSubmit:c=>{c.preventDefault(),d||p(c.currentTarget)},children:[f("h2",{id:s,children:e}),o,l&&f("p",{class:"notice bad",role:"alert",children:l}),f("div",{class:"actions",children:[f(Oe,{onClick:()=>i.current?.close(),children:"Cancel"}),f("button",{type:"submit",class:`button ${t?"danger":"primary"}`,"aria-disabled":d,children:a})]})]})})}qt();var Lb={ast_resolved:"Resolved by scopes and declared types",ast_inferred:"Resolved by an inferred type",lsp_resolved:"Resolved by a language server",scip_resolved:"Resolved by a SCIP index",text_matched:"Unresolved: only the name is known"};function cc({project:e}){let{tools:a}=je();return f(te,{from:ae("get_project_map"),children:t=>{let r=ft(Object.values(t.calls),i=>i),n=Object.entries(t.languages).sort((i,s)=>s[1]-i[1]),o=ft(n.slice(5),([,i])=>i);return f(j,{children:[f(xt,{of:[["Files",V(t.files)],["Lines of code",V(t.lines)],["Symbols",V(t.symbols)],["Edges",V(t.edges)],["Calls resolved",r?ka(r-(t.calls.text_matched??0),r):"\u2013"]]}),f("div",{class:"grid",children:[f(fe,{title:"Languages",about:"by source files",children:f(yi,{of:[...n.slice(0,5).map(([i,s],l)=>({name:i,value:s,color:Ge(l)})),{name:`${n.length-5} more`,value:o,color:wt}]})}),f(fe,{title:"Calls",about:`${V(r)} in all`,children:f(yi,{of:Object.entries(Lb).map(([i,s],l)=>({name:s,value:t.calls[i]??0,color:i==="text_matched"?wt:Ge(l)}))})}),f(fe,{title:"Most used",flush:!0,children:f(Pe,{label:"Most used symbols",class:"capped",children:f(nt,{of:t.most_used})})}),a.includes("get_index_health")&&f(Pb,{project:e})]})]})}})}function Pb({project:e}){let a=ae("get_index_health"),{skipped:t=[],partly_parsed:r=[],worktree:n,...o}=a.data??{},[i,s]=[o.skipped_total??t.length,o.partly_parsed_total??r.length],l=[...t,...r.map(u=>({path:u,reason:"partly parsed"}))];return f(j,{children:[f(fe,{title:"Skipped files",about:a.data&&`${V(i)} skipped, ${V(s)} partly parsed`,flush:!0,children:[f(be,{of:a.data}),f(te,{from:a,children:()=>l.length>0?f(fc,{label:"Skipped files",rows:l,total:i+s}):f(ie,{icon:et,title:"Every file is indexed in full"})})]}),n&&f(fe,{title:"Worktree",about:`${de(n.changed,"change")} against ${n.main_head.slice(0,8)} of the main checkout`,flush:!0,children:f(fc,{label:`Changes in ${e.name}`,rows:["modified","deleted","untracked"].flatMap(u=>n[u].map(d=>({path:d,reason:u}))),total:n.changed})})]})}function fc({label:e,rows:a,total:t}){return f(Pe,{label:e,class:"capped",children:f("ul",{class:"reasons",children:[a.map(r=>f("li",{children:[f(pt,{path:r.path}),f("span",{children:r.reason})]},r.path)),t>a.length&&f("li",{class:"more",children:["and ",V(t-a.length)," more"]})]})})}function hc(){let[{projects:e,remote:a},t,r]=[je(),Xe(),ee().project],[n,o]=oe(!1),i=!a&&f(Oe,{icon:Ht,tone:"primary",onClick:()=>o(!0),children:"Add project"}),s=e.filter(l=>!l.worktreeOf);return f(Te,{title:"Projects",about:"The repositories that trace keeps a graph of.",actions:i,children:[e.length===0?f(ie,{icon:ln,title:"No projects yet",children:["Add a repository here, or run ",f("code",{children:"trace add"})," in its folder."]}):f("ul",{class:"projects","aria-label":"Projects",children:s.flatMap(l=>[l,...e.filter(u=>u.worktreeOf===l.root)]).map(l=>f(Fb,{project:l,chosen:l===t},l.root))}),t&&f(Nb,{project:t},t.root),!t&&r&&e.length>0&&f(Ds,{folder:r}),n&&f(Ib,{onClose:()=>o(!1)})]})}function Fb({project:e,chosen:a}){let{active:t,remote:r}=je(),n=t[e.root],o=e.lastIndexed?`Indexed ${Da(e.lastIndexed)}`:"Indexed when opened";return f("li",{children:f("a",{href:he("projects",{project:e.root}),"aria-current":a,children:[f("span",{class:"row",children:[f(ge,{of:e.worktreeOf?qo:mr}),f("b",{class:"clip grow",children:e.name}),e.worktreeOf&&f(xe,{children:"Worktree"}),e.missing?f(xe,{tone:"bad",children:"Missing"}):n?.changed&&f(xe,{tone:"good",children:"Live"})]}),f(pt,{path:e.root}),n?.phase?f(pn,{of:n}):!r&&f("small",{children:n?.changed?"In memory":o})]})})}function Nb({project:e}){let{remote:a}=je(),[t,r]=Ar(),[n,o]=oe(!1),i=async()=>{let s=await Fe("reindex",{force:!0});return`Indexed ${de(s.files,"file")} anew in ${yt(s.duration_ms)}.`};return f(j,{children:[f("header",{class:"section-head",children:[f("h2",{children:e.name}),f("div",{class:"actions",children:[!a&&!e.missing&&f(Oe,{icon:Qo,busy:t,onClick:()=>r(i),children:"Reindex"}),!a&&!e.worktreeOf&&f(Oe,{icon:dn,onClick:()=>o(!0),children:"Remove"})]})]}),e.missing?f(fe,{title:"The folder is gone",children:["Nothing is at ",e.root," any more. Its decisions are kept."]}):f(cc,{project:e}),n&&f(Mb,{project:e,onClose:()=>o(!1)})]})}function pc(e,a){let t=ht.get();t&&ht.set({...t,projects:e(t.projects)}),Vt(a),_r()}async function mc(e){let a=await St("POST","projects",{query:{project:e}});return pc(t=>[...t.filter(r=>r.root!==a.root),a],at({project:a.root})),`Added ${a.name}.`}function Ds({folder:e}){let{remote:a}=je(),[t,r]=Ar();return f(ie,{icon:ln,title:"That folder is not a project here",children:[e," ",!a&&f(Oe,{icon:Ht,tone:"small",busy:t,onClick:()=>r(()=>mc(e)),children:"Add it"})]})}function Ib({onClose:e}){return f(lr,{title:"Add a project",action:"Add and index",onSubmit:async t=>ct(await mc(String(t.get("folder")).trim())),onClose:e,children:[f("label",{children:["Folder",f("input",{name:"folder",type:"text",required:!0,placeholder:"~/code/shop",autocomplete:"off",spellcheck:!1})]}),f("p",{class:"muted",children:"Nothing is written in the repository."})]})}function Mb({project:e,onClose:a}){let t=async()=>{await St("DELETE","projects",{query:{project:e.root}}),pc(r=>r.filter(n=>n.root!==e.root&&n.worktreeOf!==e.root),he("projects",{project:void 0})),ct(`Removed ${e.name}.`)};return f(lr,{title:`Remove ${e.name}?`,action:"Remove project",danger:!0,onSubmit:t,onClose:a,children:f("p",{class:"muted",children:"Its index and its trust are forgotten. Its files and its decisions stay."})})}qt();var gc=e=>({...e,kind:"function",name:e.service,note:[e.name,e.confidence<.9&&`${Math.round(100*e.confidence)}% sure`].filter(Boolean).join(" \xB7 ")}),vc=(e="")=>/^(\/|\\|\w:)/.test(e);function xc(e,a){let{path:t=""}=e,n=a.flatMap(({path:o=""})=>vc(o)&&mn(t,o)?o:[]).sort().at(-1);return n?{...e,project:n,path:t.slice(n.length+1).replaceAll("\\","/")}:e}function bc({service:e,services:a,links:t}){let r=ae("get_service_map",{service:e.name,include_endpoints:!0}),n=(i,s)=>t.filter(l=>l[i]===e.name).filter((l,u,d)=>l.calls>0||!d.some(h=>h.calls>0&&h[s]===l[s])).map(l=>({id:l[s],label:l[s],text:l.calls?`${l.protocol}, ${de(l.calls,"call")}`:l.protocol})),o=r.data?.unmatched??[];return f(j,{children:[f(So,{title:e.name,facts:[e.language,e.files?de(e.files,"file"):"no code here",e.path],children:e.files>0&&f("a",{class:"button small",href:he("explore",vc(e.path)?{project:e.path,scope:"."}:{scope:e.path}),children:"Explore its code"})}),f(Ue,{title:"Endpoints",count:e.endpoint_count,children:f(te,{from:r,children:({endpoints:i,endpoints_total:s=0})=>f(j,{children:[i.toSorted((l,u)=>u.clients.length-l.clients.length).map((l,u)=>f(zb,{endpoint:l,services:a,open:u===0},`${l.method} ${l.route} ${l.line}`)),s>i.length&&f("p",{class:"more",children:["and ",V(s-i.length)," more"]})]})})}),f(_o,{uses:n("from","to"),usedBy:n("to","from")}),o.length>0&&f(Ue,{title:"Requests that fit no endpoint",count:o.length,closed:!0,children:f(nt,{of:o.map(i=>xc({...gc(i),name:i.request,note:i.service},a))})})]})}function zb({endpoint:e,services:a,open:t}){return f("details",{class:"endpoint",open:t,children:[f("summary",{children:[f(xe,{tone:"accent",children:e.protocol==="grpc"?"gRPC":e.method||"ANY"}),f("code",{class:"clip grow",title:e.route,children:e.protocol==="grpc"?e.route.split("/").at(-1):e.route}),f("small",{children:de(e.clients.length,"client")})]}),f(nt,{of:[{path:e.path,line:e.line,symbol_id:e.handler,kind:e.handler&&"function",name:e.handler?"Handler":"Declaration"},...e.clients.map(gc)].map(r=>xc(r,a))})]})}function yc(){return kt("Services"),f(te,{from:ae("get_service_map"),children:e=>f(Bb,{map:e})})}function Gb({services:e,links:a},t){let r=a.filter(u=>u.protocol!=="depends_on"),n=t||r.length===0?a:r,o=[...Map.groupBy(n,u=>`${u.from}
${u.to}`).values()].flatMap(([u,...d])=>u&&u.from!==u.to?[{...u,weight:d.reduce((h,p)=>h+p.calls,u.calls+1)}]:[]),i=e.filter(u=>u.files>0||t||o.some(({from:d,to:h})=>d===u.name||h===u.name)),s=[...new Set(i.flatMap(u=>u.files>0&&u.language||[]))];return{dots:i.map(u=>({id:u.name,label:u.name,radius:u.files>0?11+Math.min(2.2*Math.sqrt(u.endpoint_count),13):7,color:u.files>0?Ge(s.indexOf(u.language??"")):wt,faint:u.files===0})),arrows:o,languages:s}}function Bb({map:e}){let{node:a,layout:t="hierarchical",compose:r}=ee(),{dots:n,arrows:o,languages:i}=la(()=>Gb(e,!!r),[e,r]),s=e.services.find(l=>l.name===a);return f("div",{class:"workbench",children:[f("header",{class:"toolbar",children:[f(Na,{of:[{label:"Services",href:""}]}),f("div",{class:"actions",children:[f(Et,{label:"Compose\u2019s depends_on",name:"compose"}),f(mt,{label:"Layout",name:"layout",options:Ga,usual:"hierarchical"})]})]}),f("div",{class:"stage",children:[f(be,{of:{...e,_warnings:[...e._warnings??[],...(e.problems??[]).slice(0,3).map(l=>`${l.path}: ${l.message}`)]}}),n.length<2?f(ie,{icon:hr,title:n.length===0?"No services were found":"This project is one service",children:["More come from Compose files, the packages of a workspace, and ",f("code",{children:"trace subproject add"}),"."]}):f(yo,{dots:n,arrows:o,layout:t,chosen:a,onChoose:l=>qe({node:l})}),f(To,{names:i,children:"Size is endpoints. Choose a service to see who calls each."})]}),f(Pe,{label:"Services",class:"rail",children:s?f(bc,{service:s,services:e.services,links:e.links}):f(Ue,{title:"Services",count:e.services.length,children:f(sr,{rows:e.services.toSorted((l,u)=>Math.sign(u.files)-Math.sign(l.files)).map(l=>({id:l.name,label:l.name,text:l.endpoint_count>0?de(l.endpoint_count,"endpoint"):l.files>0?de(l.files,"file"):"no code here",color:n.find(u=>u.id===l.name)?.color}))})})})]})}function Ob(e){let a=e.map(r=>{let n=Date.parse(r.at);return{event:r,from:n-(r.type==="tool_call"?r.data.duration_ms:0),to:n}}),t=new Map(a.map(r=>[r.event.id,r]));for(let r of a.toReversed()){let n=t.get(r.event.parent_span_id??"");n&&([n.from,n.to]=[Math.min(n.from,r.from),Math.max(n.to,r.to)])}return a}function Ub(e){switch(e.type){case"start":return[Zo,"Start"];case"span":return[un,e.data.span_name];case"tool_call":return[oi,e.data.status==="success"?e.data.tool_name:`${e.data.tool_name} (${e.data.status})`];case"decision":return[ia,e.data.chosen_action];case"end":return[Wo,`End: ${e.data.outcome}`]}}function _c({events:e}){let a=Ob(e),t=Math.min(...a.map(n=>n.from)),r=Math.max(...a.map(n=>n.to-t),1);return f("div",{class:"waterfall",children:[f("div",{class:"ticks","aria-hidden":"true",children:[0,1,2,3,4].map(n=>f("span",{children:yt(r*n/4)},n))}),a.map(n=>f(Wb,{row:n,left:(n.from-t)/r,width:(n.to-n.from)/r},n.event.id))]})}function Wb({row:{event:e,from:a,to:t},left:r,width:n}){let[o,i]=oe(!1),[s,l]=Ub(e),u=e.type==="tool_call"&&e.data.status!=="success";return f("details",{class:`event ${e.type} ${u?"failed":""}`,onToggle:d=>i(d.currentTarget.open),children:[f("summary",{children:[f("span",{class:"row",style:{paddingLeft:`${18*Math.min(e.depth??0,8)}px`},children:[f(ge,{of:s}),f("span",{class:"clip",children:l})]}),f("span",{class:"lane",children:f("i",{class:t>a?"":"instant",style:{left:`${100*r}%`,width:t>a?`${100*n}%`:void 0}})}),f("small",{children:t>a&&yt(t-a)})]}),o&&f("dl",{class:"fields",children:Object.entries(e.data).map(([d,h])=>f("div",{children:[f("dt",{children:ye(d)}),f("dd",{children:typeof h=="string"?h:JSON.stringify(h,null,2)})]},d))})]})}var Hb=3e3,$b={success:"good",failure:"bad",active:"accent"};function Ls({of:e}){return f(xe,{tone:$b[e]??"warn",children:ye(e)})}async function Vb(e,a){let t=await Fe("get_trace",{trace_id:e},a);for(;t.events.length<Math.min(t.events_total??0,Hb);){let{events:r}=await Fe("get_trace",{trace_id:e,offset:t.events.length},a);if(r.length===0)break;t.events.push(...r)}return t}function Sc({id:e}){let a=fa(e,n=>Vb(e,n)),t=a.data;$t(()=>{let n=t?.status==="active"?setTimeout(Tt,3e3):void 0;return()=>clearTimeout(n)},[t]);let r=f(j,{children:[f("a",{href:he("traces"),children:"All traces"}),t&&` \xB7 ${t.agent_id} \xB7 started ${Da(t.started_at)}`]});return f(Te,{title:t?.task_description??"Trace",about:r,actions:t&&f(Ls,{of:t.status}),children:f(te,{from:a,children:({events:n,events_total:o=0,...i})=>f(j,{children:[f(xt,{of:[["Duration",yt(i.duration_ms)],["Tool calls",V(i.tool_call_count),i.failed_call_count?`${i.failed_call_count} failed`:void 0],["Decisions",V(i.decision_count)],["Tokens",Ke(i.tokens_used)],["Cost",bt(i.estimated_cost_usd),"estimated"]]}),f(fe,{title:"Waterfall",about:o>n.length&&`the first ${V(n.length)} of ${V(o)} events`,flush:!0,children:f(_c,{events:n})}),f("div",{class:"grid",children:n.map(s=>s.type==="decision"&&f(qb,{choice:s.data},s.id))})]})})})}function qb({choice:e}){let a=f("span",{class:"row muted",children:[f(_i,{share:e.confidence})," ",Math.round(100*e.confidence),"% confident"]});return f(fe,{title:"Decision",actions:a,children:[f("p",{class:"prose",children:e.reasoning}),f("ul",{class:"options",children:[f("li",{class:"chosen",children:[f(ge,{of:na})," ",f("span",{class:"unseen",children:"Chosen:"})," ",e.chosen_action]}),e.alternatives_considered?.map(t=>f("li",{children:[f(ge,{of:xr})," ",f("span",{class:"unseen",children:"Turned down:"})," ",t]}))]})]})}var Tc=50,jb=["active","success","failure","partial","timeout"];function Ec(){let{id:e}=ee();return e?f(Sc,{id:e}):f(Xb,{})}function Xb(){let{status:e}=ee(),a=ae("search_traces",{stats:!0}).data,t=ae("search_traces",{status:e,offset:wr(),limit:Tc});return f(Te,{title:"Traces",about:"What agents did in each task, across all projects.",actions:f(mt,{label:"Status",name:"status",options:[["","Any status"],...jb.map(r=>[r,ye(r)])]}),children:[!!a?.total_traces&&f(xt,{of:[["Traces",V(a.total_traces)],["Succeeded",a.success_rate===null?"\u2013":ka(a.success_rate,1)],["Mean duration",a.avg_duration_ms===null?"\u2013":yt(a.avg_duration_ms)],["Tool calls",V(a.tool_call_count)],["Cost",bt(a.estimated_cost_usd),"estimated"]]}),f(te,{from:t,children:({traces:r,total:n})=>r.length===0?f(ie,{icon:Aa,title:e?"No trace has that status":"No traces yet",children:["An agent records one with ",f("code",{children:"trace_start"}),". The preset ",f("code",{children:"tracing"})," lists the tools."]}):f(j,{children:[f("div",{class:"card",children:f(Bt,{label:"Traces",rows:r,columns:[{head:"Task",wide:!0,cell:o=>f("a",{href:he("traces",{id:o.trace_id}),children:o.task_description})},{head:"Agent",cell:o=>o.agent_id},{head:"Status",cell:o=>f(Ls,{of:o.status})},{head:"Calls",figure:!0,cell:o=>V(o.tool_call_count)},{head:"Tokens",figure:!0,cell:o=>Ke(o.tokens_used)},{head:"Duration",figure:!0,cell:o=>yt(o.duration_ms)},{head:"Started",figure:!0,cell:o=>Da(o.started_at)}]})}),f(xn,{shown:r.length,total:n,size:Tc})]})})]})}qt();var wc={unusedMcpServer:"Turn off the unused server",unusedSkill:"Stop listing the unused skill",duplicateInstructions:"Drop the repeated lines of"};function Ac({days:e}){let a=ae("get_startup_context_audit",{days:e}),[t,r]=oe(),[n,o]=oe(!1);return f(j,{children:[f("header",{class:"section-head",children:[f("h2",{children:"Startup audit"}),f(Oe,{icon:ri,onClick:()=>o(!0),children:"Roll back"})]}),f(te,{from:a,children:i=>i.sessions===0?f("p",{class:"muted",children:["No session of Claude Code started in the last ",e," days."]}):f(j,{children:[f(be,{of:i}),f("div",{class:"grid",children:[f(fe,{title:"Before the first prompt",about:`${V(i.startup_tokens)} tokens a session`,children:[f("p",{class:"muted",children:["Over ",de(i.sessions,"session")," that cost ",bt(i.startup_usd),", of ",bt(i.input_usd)," for all input."]}),f(_n,{of:i.sources.map(s=>({name:s.name?`${ye(s.source)}: ${s.name}`:ye(s.source),value:s.tokens,text:Ke(s.tokens)}))})]}),f(fe,{title:"Recommendations",flush:!0,children:[i.recommendations.length===0&&f(ie,{icon:et,title:"Nothing is unused or said twice"}),f("ul",{class:"advice",children:i.recommendations.map(s=>f("li",{children:[f("div",{class:"grow",children:[f("b",{children:wc[s.kind]})," ",f("code",{children:s.target}),f("small",{children:[de(s.tokens_per_start,"token")," a session. ",Ae(s.evidence)]})]}),f(Oe,{tone:"small",onClick:()=>r(s),children:["Review",f("span",{class:"unseen",children:[" ",s.target]})]})]},s.kind+s.target))})]})]})]})}),t&&f(Kb,{recommendation:t,days:e,onClose:()=>r(void 0)}),n&&f(Yb,{onClose:()=>o(!1)})]})}function Kb({recommendation:{kind:e,target:a},days:t,onClose:r}){let n={requests:[{kind:e,target:a}],days:t},o=ae("apply_startup_recommendations",{...n,dry_run:!0}),i=async()=>{let s=await Fe("apply_startup_recommendations",{...n,dry_run:!1});ct(s.already_applied?"This was applied already.":"Applied, for sessions that start from now. The files are backed up."),Tt()};return f(lr,{title:`${wc[e]} ${a}`,action:"Apply",onSubmit:i,onClose:r,children:f(te,{from:o,children:({changes:s})=>s.length===0?f("p",{class:"muted",children:"This is applied already."}):s.map(l=>f(pf,{label:l.path,text:l.diff},l.path))})})}function Yb({onClose:e}){return f(lr,{title:"Roll back the latest change?",action:"Restore the files",onSubmit:async()=>{let{restored:t}=await Fe("rollback_startup_recommendations");ct(`Restored ${de(t.length,"file")}.`),Tt()},onClose:e,children:f("p",{class:"muted",children:"The files come back byte for byte. If one was edited since, nothing is changed."})})}var Ps=[["cache_read_tokens","Cache read"],["cache_write_tokens","Cache write"],["input_tokens","Input"],["output_tokens","Output"]],Cc=e=>ft([...Ps],([a])=>e[a]),Rc=e=>e.cost_usd===null?"No price":bt(e.cost_usd)+(e.unpriced_tokens?"+":"");function kc(){let{period:e,here:a}=ee(),t=e==="week"?7:30,r=ae("get_session_analytics",{period:e??"month",project_only:!!a,top:8});return f(Te,{title:"Usage",about:"Tokens and cost, from your agents\u2019 logs on this machine.",actions:f(j,{children:[f(Et,{label:"Only this project",name:"here"}),f(Pa,{label:"Period",name:"period",options:[["month","30 days"],["week","7 days"]]})]}),children:[f(te,{from:r,children:({totals:i,...s})=>i.sessions===0?f(ie,{icon:wa,title:`No sessions in the last ${t} days`,children:"trace reads the logs of Claude Code, Codex and Hermes where they are, and sends them nowhere."}):f(j,{children:[f(be,{of:s}),f(xt,{of:[["Cost",Rc(i),`at list prices of ${s.prices_as_of}`],["Tokens",Ke(Cc(i))],["Sessions",V(i.sessions)],["Tool calls",V(i.tool_calls)]]}),f("div",{class:"grid",children:[f(Zb,{days:t,here:!!a}),f(fe,{title:"By model",flush:!0,children:f(Bt,{label:"Models",rows:s.by_model,columns:[{head:"Model",wide:!0,cell:l=>l.name},{head:"Sessions",figure:!0,cell:l=>V(l.sessions)},{head:"Tokens",figure:!0,cell:l=>Ke(Cc(l))},{head:"Cost",figure:!0,cell:Rc}]})}),f(fe,{title:"By tool",about:"tokens of their results",children:f(_n,{of:s.by_tool.map(l=>({name:l.name,value:l.result_tokens,text:Ke(l.result_tokens)}))})})]})]})}),f(Ac,{days:t})]})}function Zb({days:e,here:a}){let t=ae("get_usage_trends",{days:e,project_only:a});return f(j,{children:[f(fe,{title:"Tokens a day",children:f(te,{from:t,children:r=>f(Si,{label:"Tokens a day",format:Ke,series:Ps.map(([,n],o)=>({name:n,color:Ge(o)})),days:r.days.map(n=>({day:n.name,values:Ps.map(([o])=>n[o])}))})})}),f(fe,{title:"Cost a day",children:f(te,{from:t,children:r=>f(Si,{label:"Cost a day",format:bt,series:[{name:"Estimated",color:Ge(0)}],days:r.days.map(n=>({day:n.name,values:[n.cost_usd??0]}))})})})]})}var Qb=[{name:"projects",icon:mr,component:hc},{name:"explore",icon:sa,component:Xf},{name:"health",icon:jo,component:dc},{name:"services",icon:hr,component:yc,tool:"get_service_map"},{name:"ask",icon:Ca,component:cl,tool:"ask_agent",needs:e=>e.model},{name:"decisions",icon:ia,component:gl,tool:"query_decisions",opensGroup:!0},{name:"traces",icon:Aa,component:Ec,tool:"search_traces"},{name:"usage",icon:wa,component:kc,tool:"get_usage_trends"},{name:"clients",icon:gr,component:hl,needs:e=>!e.remote}],Dc=e=>Qb.filter(a=>(!a.tool||e.tools.includes(a.tool))&&(a.needs?.(e)??!0));function Lc(){let[e,a]=[Ce(_t),Ce(fi)],t=e?"the server does not take that token":a;return kt("Sign in"),f("main",{class:"sign-in",children:f("form",{class:"card",onSubmit:r=>{r.preventDefault(),_t.set(String(new FormData(r.currentTarget).get("token")).trim())},children:[f("span",{class:"brand",children:"trace"}),f("h1",{children:"Sign in"}),f("p",{class:"muted",children:"On this machine, one command opens the dashboard signed in."}),f(bn,{text:"trace ui"}),f("label",{children:["Or paste the token",f("input",{name:"token",type:"password",required:!0,pattern:"[ -~]+",autocomplete:"off"})]}),f("p",{class:"muted",children:[f("code",{children:"trace token"})," prints it, and for a team\u2019s server ",f("code",{children:"trace token --remote"}),"."]}),t&&f("p",{class:"notice bad",role:"alert",children:Ae(t)}),f("button",{type:"submit",class:"button primary",children:"Sign in"})]})})}function Pc(){let[e,a,t]=[Ce(Sr),Ce(ht),Ce(yr)];return e==="refused"?f(Lc,{}):f(j,{children:[e==="lost"&&f(Jb,{}),a?f(ey,{}):f(Er,{}),f("div",{class:"toasts",role:"status",children:t&&f("p",{class:t.failed?"toast failed":"toast",children:Ae(t.text)})})]})}function Jb(){return f("div",{class:"lost",role:"alert",children:[f(ge,{of:ni}),Ae(Ce(pi))||f("span",{children:["The daemon is not answering. Reconnecting\u2026 If it was stopped, ",f("code",{children:"trace ui"})," starts it."]})]})}function ey(){let[e,a,{view:t}]=[je(),Xe(),Ce(ce)],r=Dc(e);return ve(()=>document.querySelector("main")?.scrollTo(0,0),[t]),f("div",{class:"shell",children:[f("button",{type:"button",class:"skip button",onClick:()=>document.querySelector("main")?.focus(),children:"Skip to the content"}),f("aside",{class:"sidebar","aria-label":"Dashboard",children:[f("a",{class:"brand",href:he("projects"),children:"trace"}),f(ty,{}),f("nav",{"aria-label":"Views",children:r.map(n=>f("a",{class:n.opensGroup?"apart":"",href:he(n.name),"aria-current":n.name===t&&"page",children:[f(ge,{of:n.icon}),Ae(n.name)]},n.name))}),f("footer",{class:"muted",children:[f("span",{class:"clip",title:e.version,children:e.remote?"Read-only":e.version}),f("a",{href:"licenses.txt",children:"Licences"})]})]}),f("header",{class:"topbar",children:[a&&!a.missing&&f(ul,{},a.root),f("div",{class:"actions",children:[f(pn,{of:e.active[a?.root??""]}),f(yn,{})]})]}),f("main",{tabIndex:-1,children:f(ay,{view:r.find(n=>n.name===t)},`${a?.root} ${t}`)})]})}function ty(){let[{projects:e},a]=[je(),Xe()];if(e.length===0)return null;let t=r=>e.filter(n=>n.name===r).length>1;return f("select",{"aria-label":"Project",value:a?.root??"",onChange:r=>Vt(he(ce.get().view,{project:r.currentTarget.value})),children:[!a&&f("option",{value:"",children:"Choose a project"}),e.map(r=>f("option",{value:r.root,children:t(r.name)?r.root:r.name},r.root))]})}function ay({view:e}){let[a,t]=[Xe(),ee().project],[r,n]=al(o=>console.error(o));return ve(()=>ce.subscribe(n),[]),r?f(ie,{icon:Bo,title:"This view could not be drawn",children:rt(r)}):e?e.name!=="projects"&&(!a||a.missing)?f(Te,{title:Ae(e.name),children:!a&&t?f(Ds,{folder:t}):f(ie,{icon:Vo,title:a?"This project\u2019s folder is gone":"No project is chosen",children:f("a",{href:he("projects",{project:void 0}),children:"Choose or add one"})})}):f(e.component,{}):f(Te,{title:"Not found",children:f(ie,{icon:Oo,title:"This server has no such view",children:f("a",{href:he("projects"),children:"Go to the projects"})})})}function Fc({data:e}){let{scope:a}=ee();ve(()=>qe({layout:e.layout,color:e.color_by,...ce.get().params}),[]);let t=r=>e.views.find(n=>n.scope===r);return f("main",{class:"exported",children:f(wo,{view:t(a)??e.views[0],project:e.project,has:r=>!!t(r),controls:f(yn,{})})})}var Nc=document.getElementById("app"),Ic=document.getElementById("export");Ic?Go(f(Fc,{data:JSON.parse(Ic.textContent)}),Nc):(Go(f(Pc,{}),Nc),ci().then(sl),ce.subscribe(()=>ce.get().params.ticket&&ci()));})();
