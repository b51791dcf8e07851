// The part of the C++ standard library through which types flow, as signatures alone.
// Parameters that no result depends on are left out.

// The functions of C and POSIX that programs most often declare again or rename.
int abort(), abs(), accept(), access(), assert(), atexit(), atof(), atoi(), atol(), bind(), bsearch(), calloc(),
chdir(), chmod(), clock(), close(), connect(), dup(), dup2(), exit(), fclose(), fdopen(), feof(), ferror(), fflush(),
fgetc(), fgets(), fileno(), fopen(), fprintf(), fputc(), fputs(), fread(), free(), fseek(), fstat(), fsync(), ftell(),
ftruncate(), fwrite(), getc(), getcwd(), getenv(), getpid(), gettimeofday(), gmtime(), isalnum(), isalpha(), isatty(),
isdigit(), isspace(), listen(), localtime(), longjmp(), lseek(), lstat(), malloc(), memchr(), memcmp(), memcpy(),
memmove(), memset(), mkdir(), mmap(), munmap(), open(), pclose(), perror(), pipe(), poll(), popen(), printf(), putc(),
putchar(), puts(), qsort(), rand(), read(), realloc(), recv(), remove(), rename(), rmdir(), select(), send(), setjmp(),
signal(), sleep(), snprintf(), socket(), sprintf(), sscanf(), stat(), strcasecmp(), strcat(), strchr(), strcmp(),
strcpy(), strdup(), strerror(), strftime(), strlen(), strncasecmp(), strncat(), strncmp(), strncpy(), strndup(),
strrchr(), strstr(), strtod(), strtol(), strtoll(), strtoul(), strtoull(), time(), tolower(), toupper(), unlink(),
usleep(), vfprintf(), vsnprintf(), vsprintf(), write();

namespace std {
template <class A, class B> struct pair { A first; B second; };
template <class T> struct iterator { T operator*(); T* operator->(); T operator[](); };
template <class T> T move(T value);
template <class T> T forward(T value);
template <class T> T min(T a, T b);
template <class T> T max(T a, T b);
template <class T> T exchange(T a);
template <class T> T next(T position);
template <class T> T prev(T position);
template <class T> T find(T first);
template <class T> T find_if(T first);
template <class T> T lower_bound(T first);
template <class T> T upper_bound(T first);
template <class A, class B> pair<A, B> make_pair(A first, B second);

struct string { const char* c_str(); const char* data(); size_t size(); size_t length(); string substr(); string append(); char operator[](); };
struct string_view { const char* data(); size_t size(); size_t length(); string_view substr(); char operator[](); };
string to_string();
template <class T> T get();
template <class T> T* get_if();
template <class T> T any_cast();
template <class T> struct future { T get(); };
template <class T> struct atomic { T load(); T exchange(); };
template <class T> struct optional { T value(); T value_or(); T operator*(); T* operator->(); };
template <class T> struct reference_wrapper { T get(); };
template <class T> struct unique_ptr { T* get(); T* release(); T operator*(); T* operator->(); };
template <class T> struct shared_ptr { T* get(); T operator*(); T* operator->(); };
template <class T> struct weak_ptr { shared_ptr<T> lock(); };
template <class T> unique_ptr<T> make_unique();
template <class T> shared_ptr<T> make_shared();
template <class T> shared_ptr<T> static_pointer_cast();
template <class T> shared_ptr<T> dynamic_pointer_cast();
template <class T> struct enable_shared_from_this { shared_ptr<T> shared_from_this(); };
template <class T> struct stack { T top(); };
template <class T> struct priority_queue { T top(); };
template <class T> struct queue { T front(); T back(); };
template <class T> struct vector {
  typedef std::iterator<T> iterator, const_iterator, reverse_iterator, const_reverse_iterator;
  iterator begin(), end(), cbegin(), rbegin(), erase();
  T operator[](), at(), front(), back(), emplace_back(), *data(); size_t size();
};
template <class T> struct deque {
  typedef std::iterator<T> iterator, const_iterator, reverse_iterator, const_reverse_iterator;
  iterator begin(), end(), cbegin(), rbegin(), erase();
  T operator[](), at(), front(), back(), emplace_back(), *data(); size_t size();
};
template <class T> struct list {
  typedef std::iterator<T> iterator, const_iterator, reverse_iterator, const_reverse_iterator;
  iterator begin(), end(), cbegin(), rbegin(), erase();
  T operator[](), at(), front(), back(), emplace_back(), *data(); size_t size();
};
template <class T> struct array {
  typedef std::iterator<T> iterator, const_iterator, reverse_iterator, const_reverse_iterator;
  iterator begin(), end(), cbegin(), rbegin(), erase();
  T operator[](), at(), front(), back(), emplace_back(), *data(); size_t size();
};
template <class T> struct span {
  typedef std::iterator<T> iterator, const_iterator, reverse_iterator, const_reverse_iterator;
  iterator begin(), end(), cbegin(), rbegin(), erase();
  T operator[](), at(), front(), back(), emplace_back(), *data(); size_t size();
};
template <class T> struct initializer_list {
  typedef std::iterator<T> iterator, const_iterator, reverse_iterator, const_reverse_iterator;
  iterator begin(), end(), cbegin(), rbegin(), erase();
  T operator[](), at(), front(), back(), emplace_back(), *data(); size_t size();
};
template <class T> struct set {
  typedef std::iterator<T> iterator, const_iterator, reverse_iterator, const_reverse_iterator;
  iterator begin(), end(), cbegin(), rbegin(), erase(), find(), lower_bound(), upper_bound();
};
template <class T> struct unordered_set {
  typedef std::iterator<T> iterator, const_iterator, reverse_iterator, const_reverse_iterator;
  iterator begin(), end(), cbegin(), rbegin(), erase(), find(), lower_bound(), upper_bound();
};
template <class K, class V> struct map {
  typedef std::iterator<pair<K, V>> iterator, const_iterator, reverse_iterator, const_reverse_iterator;
  iterator begin(), end(), cbegin(), rbegin(), erase(), find(), lower_bound(), upper_bound();
  V operator[](), at();
};
template <class K, class V> struct multimap {
  typedef std::iterator<pair<K, V>> iterator, const_iterator, reverse_iterator, const_reverse_iterator;
  iterator begin(), end(), cbegin(), rbegin(), erase(), find(), lower_bound(), upper_bound();
  V operator[](), at();
};
template <class K, class V> struct unordered_map {
  typedef std::iterator<pair<K, V>> iterator, const_iterator, reverse_iterator, const_reverse_iterator;
  iterator begin(), end(), cbegin(), rbegin(), erase(), find(), lower_bound(), upper_bound();
  V operator[](), at();
};
}
