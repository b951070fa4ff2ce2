// The parts of the C++ standard library through which a project's own types travel.
namespace std {

using ::size_t; using ::ptrdiff_t; using ::int8_t; using ::uint8_t; using ::int16_t; using ::uint16_t;
using ::int32_t; using ::uint32_t; using ::int64_t; using ::uint64_t; using ::uintptr_t; using ::FILE;

template<class T> T move(T&& value);
template<class T> T forward(T&& value);
template<class T> T as_const(T& value);
template<class T> T declval();
template<class T> T* addressof(T& value);
template<class T> T* launder(T* pointer);
template<class T, class U> T exchange(T& target, U&& value);
template<class T> void swap(T& left, T& right);
template<class T> T min(const T& left, const T& right, ...);
template<class T> T max(const T& left, const T& right, ...);
template<class T> T clamp(const T& value, const T& low, const T& high);
template<class T, class U> T bit_cast(const U& value);
template<class T, class U> T any_cast(U&& value);
template<class T, class U> T get(U&& holder);
template<class T, class U> T* get_if(U* holder);
template<class T> using remove_reference_t = T;
template<class T> using remove_const_t = T;
template<class T> using remove_cv_t = T;
template<class T> using remove_cvref_t = T;
template<class T> using decay_t = T;
template<class T> using type_identity_t = T;
template<bool B, class T = void> using enable_if_t = T;
template<bool B, class T = void> struct enable_if { using type = T; };
template<class T> struct remove_reference { using type = T; };
template<class T> struct remove_const { using type = T; };
template<class T> struct remove_cv { using type = T; };
template<class T> struct decay { using type = T; };

template<class A, class B> struct pair { using first_type = A; using second_type = B; pair(A first, B second); A first; B second; };
template<class A, class B> pair<A, B> make_pair(A first, B second);
template<class A, class B, class C, class D, class E, class F> struct tuple { tuple(A a, B b = 0, C c = 0, D d = 0, E e = 0, F f = 0); };
template<class A, class B, class C, class D> tuple<A, B, C, D> make_tuple(A a, B b = 0, C c = 0, D d = 0);
template<class A, class B, class C, class D, class E, class F> struct variant { template<class T> variant(T value); };
template<class T> struct reference_wrapper { reference_wrapper(T& value); T get(); operator T&(); };
template<class T> reference_wrapper<T> ref(T& value);
template<class T> reference_wrapper<T> cref(T& value);
template<class F> struct function : F { template<class G> function(G callable); };
template<class F> struct move_only_function : F { template<class G> move_only_function(G callable); };

template<class T> struct __pointer { using element_type = T; T* get(); T* operator->(); T operator*(); T operator[](size_t index); void reset(T* pointer = 0); };
template<class T, class D> struct unique_ptr : __pointer<T> { explicit unique_ptr(T* pointer = 0); unique_ptr(decltype(nullptr)); T* release(); };
template<class T> struct shared_ptr : __pointer<T> { explicit shared_ptr(T* pointer = 0); shared_ptr(unique_ptr<T> owner); };
template<class T> struct weak_ptr { weak_ptr(shared_ptr<T> owner); shared_ptr<T> lock(); };
template<class T> struct enable_shared_from_this { shared_ptr<T> shared_from_this(); weak_ptr<T> weak_from_this(); };
template<class T> unique_ptr<T> make_unique(...);
template<class T> shared_ptr<T> make_shared(...);
template<class T> shared_ptr<T> allocate_shared(...);
template<class T> shared_ptr<T> static_pointer_cast(...);
template<class T> shared_ptr<T> dynamic_pointer_cast(...);
template<class T> shared_ptr<T> const_pointer_cast(...);
template<class T> struct optional {
    optional(T value); T* operator->(); T operator*(); T value(), value_or(T fallback), emplace(...); bool has_value();
    template<class U> optional<U> transform(U (*function)(T));
    template<class U> U and_then(U (*function)(T));
};
template<class T> optional<T> make_optional(T value);
template<class T, class E> struct expected { expected(T value); T* operator->(); T operator*(); T value(), value_or(T fallback); E error(); bool has_value(); };
template<class T> struct atomic { T load(...), exchange(T value, ...); void store(T value, ...); operator T(); T operator->(); };
template<class T> struct future { T get(); };
template<class T> struct shared_future { T get(); };
template<class T> struct promise { future<T> get_future(); void set_value(T value); };
template<class P> struct coroutine_handle { P promise(); };

template<class T> struct __iterator { T operator*(); T* operator->(); T operator[](size_t index); __iterator<T> base(); };
template<class T> struct __range {
    using value_type = T; using size_type = size_t; using reference = T; using const_reference = T;
    using iterator = __iterator<T>; using const_iterator = iterator; using reverse_iterator = iterator; using const_reverse_iterator = iterator;
    iterator begin(), end(), cbegin(), cend(), rbegin(), rend(), crbegin(), crend();
    size_t size(); bool empty(); void clear();
};
template<class T> struct __sequence : __range<T> {
    T front(), back(), at(size_t index), operator[](size_t index), emplace_back(...), emplace_front(...), *data();
    __iterator<T> insert(__iterator<T> place, T value, ...), erase(...), emplace(...);
    void push_back(T value), push_front(T value), pop_back(), pop_front(), resize(size_t size, ...), reserve(size_t size), swap(...);
};
template<class T> struct initializer_list : __range<T> { };
template<class T, class A> struct vector : __sequence<T> { };
template<class T, class A> struct deque : __sequence<T> { };
template<class T, class A> struct list : __sequence<T> { };
template<class T, class A> struct forward_list : __sequence<T> { };
template<class T, size_t N> struct array : __sequence<T> { };
template<class T, size_t N> struct span : __sequence<T> { span(__range<T> items); span(T* items, size_t count = 0); span<T> subspan(...), first(...), last(...); };
template<class T> struct generator : __range<T> { };
template<class T, class C> struct stack { T top(); void push(T value); };
template<class T, class C> struct queue { T front(), back(); void push(T value); };
template<class T, class C, class L> struct priority_queue { T top(); void push(T value); };
template<class T> struct __keyed : __range<T> {
    __iterator<T> find(...), lower_bound(...), upper_bound(...), erase(...), emplace_hint(...);
    pair<__iterator<T>, bool> insert(T value, ...), emplace(...), try_emplace(...), insert_or_assign(...);
    pair<__iterator<T>, __iterator<T>> equal_range(...);
    size_t count(...); bool contains(...);
};
template<class K, class V> struct __map : __keyed<pair<K, V>> { using key_type = K; using mapped_type = V; V at(K key), operator[](K key); };
template<class T, class C, class A> struct set : __keyed<T> { };
template<class T, class C, class A> struct multiset : __keyed<T> { };
template<class T, class C, class A> struct unordered_set : __keyed<T> { };
template<class T, class C, class A> struct unordered_multiset : __keyed<T> { };
template<class T, class C, class A> struct flat_set : __keyed<T> { };
template<class K, class V, class C, class A> struct map : __map<K, V> { };
template<class K, class V, class C, class A> struct multimap : __map<K, V> { };
template<class K, class V, class C, class A> struct unordered_map : __map<K, V> { };
template<class K, class V, class C, class A> struct unordered_multimap : __map<K, V> { };
template<class K, class V, class C, class A> struct flat_map : __map<K, V> { };

struct string;
struct string_view : __range<char> {
    string_view(const char* text); string_view(const string& text); string_view(const char* text, size_t size);
    string_view substr(...); const char* data(); char operator[](size_t index), front(), back(); size_t length(), find(...), rfind(...);
};
struct string : __sequence<char> {
    string(const char* text); string(const char* text, size_t size); string(size_t count, char letter);
    string substr(...), append(...), assign(...), replace(...); const char* c_str(); size_t length(), find(...), rfind(...); int compare(...);
};
string to_string(...), format(...);
struct ostream { };
struct istream { };
struct iostream : istream, ostream { };
struct ostringstream : ostream { string str(); };
struct istringstream : istream { string str(); };
struct stringstream : iostream { string str(); };
struct ofstream : ostream { };
struct ifstream : istream { };
struct fstream : iostream { };
extern ostream cout, cerr, clog;
struct exception { const char* what(); };

template<class T> __iterator<T> begin(__range<T>& items);
template<class T> T* begin(T* items);
template<class T> __iterator<T> end(__range<T>& items);
template<class T> T* end(T* items);
template<class I> I next(I place, ...);
template<class I> I prev(I place, ...);
template<class I> I find(I first, I last, ...);
template<class T> __iterator<T> find_if(__iterator<T> first, __iterator<T> last, bool (*test)(T, T) = 0);
template<class T> __iterator<T> find_if_not(__iterator<T> first, __iterator<T> last, bool (*test)(T, T) = 0);
template<class T> __iterator<T> remove_if(__iterator<T> first, __iterator<T> last, bool (*test)(T, T) = 0);
template<class T> __iterator<T> min_element(__iterator<T> first, __iterator<T> last, bool (*test)(T, T) = 0);
template<class T> __iterator<T> max_element(__iterator<T> first, __iterator<T> last, bool (*test)(T, T) = 0);
template<class T> __iterator<T> partition(__iterator<T> first, __iterator<T> last, bool (*test)(T, T) = 0);
template<class T> __iterator<T> unique(__iterator<T> first, __iterator<T> last, bool (*test)(T, T) = 0);
template<class T> __iterator<T> lower_bound(__iterator<T> first, __iterator<T> last, auto value, ...);
template<class T> __iterator<T> upper_bound(__iterator<T> first, __iterator<T> last, auto value, ...);
template<class T> bool all_of(__iterator<T> first, __iterator<T> last, bool (*test)(T, T) = 0);
template<class T> bool any_of(__iterator<T> first, __iterator<T> last, bool (*test)(T, T) = 0);
template<class T> bool none_of(__iterator<T> first, __iterator<T> last, bool (*test)(T, T) = 0);
template<class T> long count_if(__iterator<T> first, __iterator<T> last, bool (*test)(T, T) = 0);
template<class T> void for_each(__iterator<T> first, __iterator<T> last, bool (*test)(T, T) = 0);
template<class T> void sort(__iterator<T> first, __iterator<T> last, bool (*test)(T, T) = 0);
template<class T> void stable_sort(__iterator<T> first, __iterator<T> last, bool (*test)(T, T) = 0);
template<class T, class O> O transform(__iterator<T> first, __iterator<T> last, O out, void (*function)(T));
template<class T, class O> O copy_if(__iterator<T> first, __iterator<T> last, O out, bool (*test)(T));
template<class T, class S> S accumulate(__iterator<T> first, __iterator<T> last, S sum, S (*add)(S, T) = 0);
template<class T> size_t erase_if(__range<T>& items, bool (*test)(T));

namespace ranges {
template<class T> __iterator<T> find(__range<T> items, ...);
template<class T> __iterator<T> lower_bound(__range<T> items, ...);
template<class T> __iterator<T> upper_bound(__range<T> items, ...);
template<class T> __iterator<T> find_if(__range<T> items, bool (*test)(T, T) = 0, void (*projection)(T) = 0);
template<class T> __iterator<T> find_if_not(__range<T> items, bool (*test)(T, T) = 0, void (*projection)(T) = 0);
template<class T> __iterator<T> min_element(__range<T> items, bool (*test)(T, T) = 0, void (*projection)(T) = 0);
template<class T> __iterator<T> max_element(__range<T> items, bool (*test)(T, T) = 0, void (*projection)(T) = 0);
template<class T> T min(__range<T> items, bool (*test)(T, T) = 0, void (*projection)(T) = 0);
template<class T> T max(__range<T> items, bool (*test)(T, T) = 0, void (*projection)(T) = 0);
template<class T> bool all_of(__range<T> items, bool (*test)(T, T) = 0, void (*projection)(T) = 0);
template<class T> bool any_of(__range<T> items, bool (*test)(T, T) = 0, void (*projection)(T) = 0);
template<class T> bool none_of(__range<T> items, bool (*test)(T, T) = 0, void (*projection)(T) = 0);
template<class T> long count_if(__range<T> items, bool (*test)(T, T) = 0, void (*projection)(T) = 0);
template<class T> void for_each(__range<T> items, bool (*test)(T, T) = 0, void (*projection)(T) = 0);
template<class T> void sort(__range<T> items, bool (*test)(T, T) = 0, void (*projection)(T) = 0);
template<class T> void stable_sort(__range<T> items, bool (*test)(T, T) = 0, void (*projection)(T) = 0);
template<class T, class O> O transform(__range<T> items, O out, void (*function)(T));
}

}
