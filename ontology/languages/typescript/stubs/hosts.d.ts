// What browsers and Node add, where a project's own types pass through it or a project adds to it.

interface Window {}
interface Document {}
interface Navigator {}
interface HTMLElementTagNameMap {}
interface WindowEventMap {}
declare var window: Window & typeof globalThis, self: Window & typeof globalThis, global: typeof globalThis;
declare var document: Document, navigator: Navigator, console: Host, module: Host, exports: any;
declare var process: NodeJS.Process;
declare function require(specifier: string): any;
declare function structuredClone<T>(value: T, options?): T;
declare function setTimeout(run, delay?, ...values): Host;
declare function setInterval(run, delay?, ...values): Host;
declare class CustomEvent<T> { constructor(type: string, init?: { detail?: T }); detail: T }
declare class MessageEvent<T> { data: T }

declare namespace NodeJS {
    interface Process { env: ProcessEnv }
    interface ProcessEnv { [name: string]: string }
    type Dict<T> = Record<string, T>;
}
declare namespace JSX { interface Element {} }
