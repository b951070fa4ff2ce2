// React carries props, state and context from one part of a project to another.

declare module "react" { export = React }
declare namespace React {
    type FC<P> = (props: P) => ReactNode;
    type FunctionComponent<P> = FC<P>;
    type ComponentType<P> = FC<P>;
    type PropsWithChildren<P> = P & { children?: ReactNode };
    type ComponentProps<C> = C extends (props: infer P) => any ? P : Host;
    type SetStateAction<S> = S | ((previous: S) => S);
    type Dispatch<A> = (action: A) => void;
    type Reducer<S, A> = (state: S, action: A) => S;
    type MutableRefObject<T> = RefObject<T>;
    interface RefObject<T> { current: T }
    interface Context<T> { Provider: FC<{ value: T }>; Consumer: FC<{ children: (value: T) => ReactNode }> }
    class Component<P, S> {
        constructor(props: P);
        props: P;
        state: S;
        setState(change: S | ((state: S, props: P) => S), done?): void;
    }
    class PureComponent<P, S> extends Component<P, S> {}
    function createContext<T>(initial: T): Context<T>;
    function createRef<T>(): RefObject<T>;
    function forwardRef<T, P>(render: (props: P, ref: RefObject<T>) => ReactNode): FC<P>;
    function lazy<C>(load: () => Promise<{ default: C }>): C;
    function memo<C>(component: C, isSame?): C;
    function use<T>(source: Context<T> | Promise<T>): T;
    function useCallback<F>(callback: F, inputs): F;
    function useContext<T>(context: Context<T>): T;
    function useDeferredValue<T>(value: T): T;
    function useMemo<T>(compute: () => T, inputs): T;
    function useReducer<S, A>(reduce: Reducer<S, A>, initial, start?): [S, Dispatch<A>];
    function useRef<T>(initial?: T): RefObject<T>;
    function useState<S>(initial?: S | (() => S)): [S, Dispatch<SetStateAction<S>>];
    function useSyncExternalStore<T>(subscribe, read: () => T, readOnServer?): T;
}
