#include "ontology/languages/cpp/resolve/SystemNames.h"

#include <unordered_set>

namespace ontoscope::cpp {
namespace {

constexpr std::string_view systemNames
    = "bool true false NULL size_t ssize_t ptrdiff_t wchar_t off_t off64_t mode_t pid_t uid_t gid_t time_t "
      "socklen_t intptr_t uintptr_t intmax_t uintmax_t va_list va_copy offsetof assert static_assert errno alloca "
      "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t INT8_MIN INT16_MIN INT32_MIN INT64_MIN "
      "INT8_MAX INT16_MAX INT32_MAX INT64_MAX UINT8_MAX UINT16_MAX UINT32_MAX UINT64_MAX INT32_C INT64_C UINT32_C "
      "UINT64_C INT_MIN INT_MAX UINT_MAX LONG_MIN LONG_MAX ULONG_MAX LLONG_MIN LLONG_MAX ULLONG_MAX SIZE_MAX "
      "SSIZE_MAX PATH_MAX NAME_MAX IOV_MAX PRId32 PRIu32 PRIx32 PRId64 PRIu64 PRIx64 INFINITY NAN HUGE_VAL M_PI "
      "DBL_EPSILON EOF BUFSIZ SEEK_SET SEEK_CUR SEEK_END EXIT_SUCCESS EXIT_FAILURE STDIN_FILENO STDOUT_FILENO "
      "STDERR_FILENO EAGAIN EINTR EINVAL ENOENT ENOMEM ENOSYS ENOTSUP EEXIST EOVERFLOW ETIMEDOUT EWOULDBLOCK "
      "EINPROGRESS EILSEQ O_RDONLY O_WRONLY O_RDWR O_CREAT O_EXCL O_TRUNC O_APPEND O_CLOEXEC O_NONBLOCK O_NOFOLLOW "
      "F_OK R_OK W_OK X_OK S_ISREG S_ISDIR S_ISLNK S_ISCHR S_ISBLK S_ISFIFO S_ISSOCK S_IFMT S_IFREG S_IFDIR S_IFLNK "
      "S_IRUSR S_IWUSR S_IXUSR S_IRWXU PROT_READ PROT_WRITE PROT_NONE MAP_SHARED MAP_PRIVATE MAP_ANON MAP_ANONYMOUS "
      "MAP_FAILED CLOCK_MONOTONIC CLOCK_REALTIME SIGKILL SIGPIPE SIGHUP AF_INET AF_INET6 MSG_NOSIGNAL "
      "PTHREAD_MUTEX_INITIALIZER PTHREAD_ONCE_INIT malloc calloc realloc free posix_memalign memcpy memmove memset "
      "memcmp memchr memrchr memmem bzero strlen strnlen strcmp strncmp strcasecmp strncasecmp strcpy strncpy "
      "strcat strchr strrchr strstr strcasestr strdup strndup strsep strtok_r strerror strerror_r strtod strtol "
      "strtoll strtoul strtoull qsort qsort_r getenv setenv unsetenv putenv abort exit random srandom printf "
      "fprintf sprintf snprintf vsnprintf vfprintf asprintf vasprintf sscanf fopen fdopen fclose fread fwrite "
      "fflush fseeko ftello fileno popen pclose getline getdelim fread_unlocked fwrite_unlocked fflush_unlocked "
      "getc_unlocked flockfile funlockfile open close read write pread pwrite lseek stat fstat lstat access unlink "
      "rename remove mkdir rmdir chdir getcwd chmod realpath readlink symlink mkstemp dup dup2 pipe isatty "
      "ftruncate fsync fdatasync fcntl ioctl mmap munmap opendir readdir closedir dirent DIR basename dirname "
      "fnmatch getpid getpagesize sleep usleep nanosleep timeval timespec gettimeofday clock_gettime localtime_r "
      "gmtime_r timegm strptime getopt getopt_long optarg optind opterr optopt isnan isinf isfinite signbit round "
      "trunc rint log2 copysign socket connect bind listen accept send recv poll pollfd iovec readv writev "
      "setsockopt getsockopt getaddrinfo freeaddrinfo gai_strerror addrinfo inet_ntop inet_pton inet_aton htons "
      "htonl ntohs ntohl htobe16 htobe32 htobe64 htole16 htole32 htole64 be16toh be32toh be64toh le16toh le32toh "
      "le64toh pthread_t pthread_key_t pthread_once_t pthread_mutex_t pthread_cond_t pthread_create pthread_join "
      "pthread_self pthread_once pthread_mutex_init pthread_mutex_destroy pthread_mutex_lock pthread_mutex_unlock "
      "pthread_cond_init pthread_cond_destroy pthread_cond_wait pthread_cond_signal pthread_cond_broadcast dlopen "
      "dlsym dlclose ";

std::unordered_set<std::uint64_t> hashesOf(std::string_view words)
{
    std::unordered_set<std::uint64_t> hashes;
    for (; !words.empty(); words.remove_prefix(words.find(' ') + 1))
        hashes.insert(hashText(words.substr(0, words.find(' '))));
    return hashes;
}

} // namespace

bool isSystemName(Name name)
{
    static const std::unordered_set<std::uint64_t> hashes = hashesOf(systemNames);
    return hashes.contains(name.hash);
}

} // namespace ontoscope::cpp
