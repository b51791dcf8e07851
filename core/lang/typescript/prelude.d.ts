// What types flow through in React, Vue and Angular, each under the name of its package, "$$" and its own.
// `make signatures` adds this to signatures.zip, and standIns lists the names.

interface react$$RefObject<T> { current: T }
type react$$MutableRefObject<T> = react$$RefObject<T>;
interface react$$Context<T> { value: T }
type react$$FC<P> = (props: P) => unknown;
type react$$FunctionComponent<P> = react$$FC<P>;
declare function react$$useState<S>(initial?: (() => S) | S): [S, (next: ((previous: S) => S) | S) => void];
declare function react$$useRef<T>(initial?: T): react$$RefObject<T>;
declare function react$$useMemo<T>(make: () => T, dependencies?: unknown): T;
declare function react$$useCallback<F>(callback: F, dependencies?: unknown): F;
declare function react$$createContext<T>(initial?: T): react$$Context<T>;
declare function react$$useContext<T>(context: react$$Context<T>): T;
declare function react$$forwardRef<T, P>(render: (props: P, ref: unknown) => unknown): react$$FC<P>;

interface vue$$Ref<T> { value: T }
type vue$$ShallowRef<T> = vue$$Ref<T>;
type vue$$ComputedRef<T> = vue$$Ref<T>;
declare function vue$$ref<T>(initial?: T): vue$$Ref<T>;
declare function vue$$shallowRef<T>(initial?: T): vue$$Ref<T>;
declare function vue$$computed<T>(get: () => T): vue$$Ref<T>;
declare function vue$$reactive<T>(target: T): T;

interface angular$$Signal<T> { (): T; set(next: T): void; update(next: (previous: T) => T): void; asReadonly(): angular$$Signal<T> }
type angular$$WritableSignal<T> = angular$$Signal<T>;
interface angular$$InjectionToken<T> { value: T }
declare function angular$$inject<T>(token: (new (...args: unknown[]) => T) | angular$$InjectionToken<T>, options?: unknown): T;
declare function angular$$signal<T>(initial: T, options?: unknown): angular$$Signal<T>;
declare function angular$$computed<T>(get: () => T, options?: unknown): angular$$Signal<T>;
