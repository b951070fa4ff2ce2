// The parts of the standard library through which a project's own types travel.
// A name that is not declared here, such as Host, is external.

// Type operators. The rules give them their meaning.
declare namespace __types {
    interface Indexed<T, K> {}
    interface KeyOf<T> {}
    interface Mapped<Key, Keys, Value> {}
    interface Conditional<T, Pattern, Then, Else> {}
    interface Merged<Later, Earlier> {}
    interface Picked<T, K> {}
    interface Omitted<T, K> {}
    interface Extracted<T, U> {}
    interface Excluded<T, U> {}
    interface Settled<T> {}
    interface AllSettled<T> {}
    interface Values<T> {}
    interface Dictionary<T> {}
    interface Result<F> {}
    interface Arguments<F> {}
    interface Constructed<F> {}
}

type Partial<T> = T;
type Required<T> = T;
type Readonly<T> = T;
type NonNullable<T> = T;
type NoInfer<T> = T;
type Pick<T, K> = __types.Picked<T, K>;
type Omit<T, K> = __types.Omitted<T, K>;
type Extract<T, U> = __types.Extracted<T, U>;
type Exclude<T, U> = __types.Excluded<T, U>;
type Awaited<T> = __types.Settled<T>;
type ReturnType<F> = __types.Result<F>;
type Parameters<F> = __types.Arguments<F>;
type ConstructorParameters<F> = __types.Arguments<F>;
type InstanceType<F> = __types.Constructed<F>;
type OmitThisParameter<F> = F;
type Uppercase<S> = string;
type Lowercase<S> = string;
type Capitalize<S> = string;
type Uncapitalize<S> = string;
type PropertyKey = string | number | symbol;
interface Record<K, V> { [key: string]: V }

interface string extends String {}
interface number extends Number {}
interface boolean extends Boolean {}
interface symbol extends Symbol {}
interface bigint extends BigInt {}

declare class Object {
    hasOwnProperty(key): boolean;
    isPrototypeOf(value): boolean;
    propertyIsEnumerable(key): boolean;
    toString(): string;
    toLocaleString(): string;
    valueOf(): this;
    static assign<T, A>(target: T, a: A): T & A;
    static assign<T, A, B>(target: T, a: A, b: B): T & A & B;
    static assign<T, A, B, C>(target: T, a: A, b: B, c: C, ...more): T & A & B & C;
    static create<T>(prototype: T, properties?): T & Record<string, any>;
    static freeze<T>(object: T): T;
    static seal<T>(object: T): T;
    static preventExtensions<T>(object: T): T;
    static defineProperty<T>(object: T, key, descriptor: Host): T;
    static defineProperties<T>(object: T, descriptors: Host): T;
    static setPrototypeOf<T>(object: T, prototype): T;
    static getPrototypeOf(object): any;
    static getOwnPropertyNames(object): string[];
    static keys(object): string[];
    static values<T>(object: T): __types.Values<T>[];
    static entries<T>(object: T): [string, __types.Values<T>][];
    static fromEntries<V>(entries: Iterable<[any, V]>): Record<string, V>;
    static groupBy<T>(items: Iterable<T>, key: (item: T, index: number) => any): Record<string, T[]>;
}

declare class Function {
    name: string;
    length: number;
    call(self, ...values): any;
    apply(self, values?): any;
    bind(self, ...values): any;
}

declare class String implements Iterable<string> {
    [index: number]: string;
    length: number;
    charAt(index): string;
    charCodeAt(index): number;
    concat(...texts): string;
    endsWith(text, end?): boolean;
    startsWith(text, start?): boolean;
    includes(text, start?): boolean;
    indexOf(text, start?): number;
    lastIndexOf(text, start?): number;
    match(pattern): RegExpMatchArray;
    matchAll(pattern): IteratorObject<RegExpMatchArray>;
    padStart(length, fill?): string;
    padEnd(length, fill?): string;
    repeat(count): string;
    replace(pattern, by: string | ((match: string, ...groups: string[]) => string)): string;
    replaceAll(pattern, by: string | ((match: string, ...groups: string[]) => string)): string;
    slice(start?, end?): string;
    substring(start, end?): string;
    split(separator, limit?): string[];
    toLowerCase(): string;
    toUpperCase(): string;
    trim(): string;
}
declare class Number { toFixed(digits?): string }
declare class Boolean {}
declare class BigInt {}
declare class Symbol {}
declare class Date { getTime(): number; toISOString(): string; static now(): number }
declare class RegExp { test(text): boolean; exec(text): RegExpMatchArray }
interface RegExpMatchArray extends Array<string> {}
interface TemplateStringsArray extends Array<string> {}
interface ImportMeta { url: string }

declare class Error { constructor(message?: string, options?: Host); message: string; stack: string; cause: any }
declare class TypeError extends Error {}
declare class RangeError extends Error {}
declare class SyntaxError extends Error {}
declare class ReferenceError extends Error {}
declare class EvalError extends Error {}
declare class URIError extends Error {}
declare class AggregateError extends Error {}

interface IteratorResult<T> { value: T; done: boolean }
interface Iterable<T> {}
interface AsyncIterable<T> {}
interface ArrayLike<T> extends Iterable<T> { [index: number]: T; length: number }
declare class Iterator<T> implements Iterable<T> {
    next(value?): IteratorResult<T>;
    map<U>(change: (item: T, index: number) => U): IteratorObject<U>;
    flatMap<U>(change: (item: T, index: number) => Iterable<U>): IteratorObject<U>;
    filter(test: (item: T, index: number) => any): IteratorObject<T>;
    find(test: (item: T, index: number) => any): T;
    some(test: (item: T, index: number) => any): boolean;
    every(test: (item: T, index: number) => any): boolean;
    forEach(visit: (item: T, index: number) => void): void;
    reduce<U>(fold: (sum: U, item: T, index: number) => U, first: U): U;
    take(count): IteratorObject<T>;
    drop(count): IteratorObject<T>;
    toArray(): T[];
    static from<T>(source: Iterable<T>): IteratorObject<T>;
}
interface IteratorObject<T> extends Iterator<T> {}
interface IterableIterator<T> extends Iterator<T> {}
interface ArrayIterator<T> extends Iterator<T> {}
interface MapIterator<T> extends Iterator<T> {}
interface SetIterator<T> extends Iterator<T> {}
interface Generator<T> extends Iterator<T> {}
interface AsyncIterator<T> extends AsyncIterable<T> { next(value?): Promise<IteratorResult<T>> }
interface AsyncIterableIterator<T> extends AsyncIterator<T> {}
interface AsyncGenerator<T> extends AsyncIterator<T> {}

type ReadonlyArray<T> = T[];
declare class Array<T> implements ArrayLike<T> {
    at(index): T;
    pop(): T;
    shift(): T;
    push(...items: T[]): number;
    unshift(...items: T[]): number;
    concat(...items: (T | T[])[]): T[];
    slice(start?, end?): T[];
    splice(start, count?, ...items: T[]): T[];
    toSpliced(start, count?, ...items: T[]): T[];
    with(index, item: T): T[];
    fill(item: T, start?, end?): T[];
    reverse(): T[];
    toReversed(): T[];
    sort(compare?: (a: T, b: T) => number): T[];
    toSorted(compare?: (a: T, b: T) => number): T[];
    join(separator?): string;
    includes(item: T, start?): boolean;
    indexOf(item: T, start?): number;
    flat(depth?): (T extends Array<infer Inner> ? Inner : T)[];
    map<U>(change: (item: T, index: number, all: T[]) => U, self?): U[];
    flatMap<U>(change: (item: T, index: number, all: T[]) => U | U[], self?): U[];
    filter(test: (item: T, index: number, all: T[]) => any, self?): T[];
    find(test: (item: T, index: number, all: T[]) => any, self?): T;
    findLast(test: (item: T, index: number, all: T[]) => any, self?): T;
    findIndex(test: (item: T, index: number, all: T[]) => any, self?): number;
    findLastIndex(test: (item: T, index: number, all: T[]) => any, self?): number;
    some(test: (item: T, index: number, all: T[]) => any, self?): boolean;
    every(test: (item: T, index: number, all: T[]) => any, self?): boolean;
    forEach(visit: (item: T, index: number, all: T[]) => void, self?): void;
    reduce(fold: (sum: T, item: T, index: number, all: T[]) => T): T;
    reduce<U>(fold: (sum: U, item: T, index: number, all: T[]) => U, first: U): U;
    reduceRight(fold: (sum: T, item: T, index: number, all: T[]) => T): T;
    reduceRight<U>(fold: (sum: U, item: T, index: number, all: T[]) => U, first: U): U;
    keys(): IteratorObject<number>;
    values(): IteratorObject<T>;
    entries(): IteratorObject<[number, T]>;
    static isArray(value): value is any[];
    static of<T>(...items: T[]): T[];
    static from<T>(source: Iterable<T>): T[];
    static from<T, U>(source: Iterable<T>, change: (item: T, index: number) => U): U[];
    static fromAsync<T>(source: AsyncIterable<T> | Iterable<T>): Promise<Awaited<T>[]>;
}

type ReadonlyMap<K, V> = Map<K, V>;
declare class Map<K, V> implements Iterable<[K, V]> {
    constructor(entries?: Iterable<[K, V]>);
    size: number;
    get(key: K): V;
    set(key: K, value: V): this;
    has(key: K): boolean;
    delete(key: K): boolean;
    clear(): void;
    keys(): IteratorObject<K>;
    values(): IteratorObject<V>;
    entries(): IteratorObject<[K, V]>;
    forEach(visit: (value: V, key: K, all: Map<K, V>) => void, self?): void;
    static groupBy<K, T>(items: Iterable<T>, key: (item: T, index: number) => K): Map<K, T[]>;
}
declare class WeakMap<K, V> { get(key: K): V; set(key: K, value: V): this }

type ReadonlySet<T> = Set<T>;
declare class Set<T> implements Iterable<T> {
    constructor(items?: Iterable<T>);
    size: number;
    add(item: T): this;
    has(item: T): boolean;
    delete(item: T): boolean;
    keys(): IteratorObject<T>;
    values(): IteratorObject<T>;
    entries(): IteratorObject<[T, T]>;
    forEach(visit: (item: T, same: T, all: Set<T>) => void, self?): void;
    union(other): Set<T>;
    intersection(other): Set<T>;
    difference(other): Set<T>;
}
declare class WeakSet<T> { add(item: T): this }
declare class WeakRef<T> { constructor(target: T); deref(): T }
declare class FinalizationRegistry<T> { constructor(clean: (held: T) => void); register(target, held: T, token?): void }
declare var Proxy: { new <T>(target: T, handler: Host): T };

interface PromiseLike<T> {
    then<U = T>(fulfil?: (value: T) => U | PromiseLike<U>, fail?: (reason: any) => any): Promise<Awaited<U>>;
}
type PromiseSettledResult<T> = PromiseFulfilledResult<T> | PromiseRejectedResult;
interface PromiseFulfilledResult<T> { status: "fulfilled"; value: T }
interface PromiseRejectedResult { status: "rejected" }
interface PromiseWithResolvers<T> { promise: Promise<T>; resolve: (value: T) => void }
declare class Promise<T> implements PromiseLike<T> {
    constructor(start: (resolve: (value?: T) => void, reject: (reason?: any) => void) => void);
    catch(fail?: (reason: any) => any): Promise<T>;
    finally(last?: () => void): Promise<T>;
    static resolve<T>(value?: T): Promise<Awaited<T>>;
    static reject(reason?): Promise<never>;
    static all<T>(values: T): Promise<__types.AllSettled<T>>;
    static allSettled<T>(values: Iterable<T>): Promise<PromiseSettledResult<Awaited<T>>[]>;
    static race<T>(values: Iterable<T>): Promise<Awaited<T>>;
    static any<T>(values: Iterable<T>): Promise<Awaited<T>>;
    static withResolvers<T>(): PromiseWithResolvers<T>;
}

declare var JSON: { parse(text, revive?): any; stringify(value, replace?, space?): string };
declare var Reflect: { get(target, key, receiver?): any; construct(target, values, as?): any };
declare var Math: Host, Intl: Host, NaN: number, Infinity: number, arguments: any[], globalThis: any;
declare function parseInt(text, radix?): number;
declare function parseFloat(text): number;
