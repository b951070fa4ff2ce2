#include "ontology/languages/cpp/resolve/StandardNames.h"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace ontoscope::cpp {
namespace {

// Each word of these lists follows a space.

constexpr std::string_view standardHeaders
    = " aio.h alloca.h arpa/inet.h assert.h byteswap.h complex.h cpio.h ctype.h dirent.h dlfcn.h endian.h err.h"
      " errno.h fcntl.h features.h fenv.h float.h fmtmsg.h fnmatch.h ftw.h getopt.h glob.h grp.h iconv.h inttypes.h"
      " iso646.h langinfo.h libgen.h limits.h locale.h malloc.h math.h memory.h monetary.h mqueue.h net/if.h netdb.h"
      " netinet/in.h netinet/tcp.h nl_types.h poll.h pthread.h pwd.h regex.h sched.h search.h semaphore.h setjmp.h"
      " signal.h spawn.h stdalign.h stdarg.h stdatomic.h stdbool.h stddef.h stdint.h stdio.h stdlib.h stdnoreturn.h"
      " string.h strings.h sys/file.h sys/ioctl.h sys/ipc.h sys/mman.h sys/msg.h sys/param.h sys/resource.h"
      " sys/select.h sys/sem.h sys/shm.h sys/socket.h sys/stat.h sys/statvfs.h sys/time.h sys/times.h sys/types.h"
      " sys/uio.h sys/un.h sys/utsname.h sys/wait.h syslog.h tar.h termios.h tgmath.h threads.h time.h uchar.h"
      " ulimit.h unistd.h utime.h utmpx.h wchar.h wctype.h wordexp.h algorithm any array atomic barrier bit bitset"
      " cassert cctype cerrno cfenv cfloat charconv chrono cinttypes climits clocale cmath codecvt compare complex"
      " concepts condition_variable coroutine csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime"
      " cuchar cwchar cwctype deque exception execution expected filesystem flat_map flat_set format forward_list"
      " fstream functional future generator initializer_list iomanip ios iosfwd iostream istream iterator latch"
      " limits list locale map mdspan memory memory_resource mutex new numbers numeric optional ostream print queue"
      " random ranges ratio regex scoped_allocator semaphore set shared_mutex source_location span sstream stack"
      " stacktrace stdexcept stop_token streambuf string string_view syncstream system_error thread tuple"
      " type_traits typeindex typeinfo unordered_map unordered_set utility valarray variant vector version";

/// The lower-case names of those headers in glibc with `_GNU_SOURCE`, and a few of the BSDs'. Left out are the forms
/// that isStandardName() derives.
constexpr std::string_view standardNames
    = " a64l abort abs accept accept4 access acct acos acosh addrinfo addseverity adjtime aio_cancel aio_error"
      " aio_fsync aio_init aio_read aio_return aio_suspend aio_write aiocb aioinit alarm alignas aligned_alloc"
      " alignof alloca alphasort and and_eq arc4random arc4random_buf arc4random_uniform asctime asctime_r asin"
      " asinh asm asprintf assert assert_perror at_quick_exit atan atan2 atanh atexit atof atoi atol atoll"
      " atomic_bool atomic_char atomic_compare_exchange_strong atomic_compare_exchange_strong_explicit"
      " atomic_compare_exchange_weak atomic_compare_exchange_weak_explicit atomic_exchange atomic_exchange_explicit"
      " atomic_fetch_add atomic_fetch_add_explicit atomic_fetch_and atomic_fetch_and_explicit atomic_fetch_or"
      " atomic_fetch_or_explicit atomic_fetch_sub atomic_fetch_sub_explicit atomic_fetch_xor"
      " atomic_fetch_xor_explicit atomic_flag atomic_flag_clear atomic_flag_clear_explicit atomic_flag_test_and_set"
      " atomic_flag_test_and_set_explicit atomic_init atomic_int atomic_is_lock_free atomic_llong atomic_load"
      " atomic_load_explicit atomic_long atomic_schar atomic_short atomic_signal_fence atomic_store"
      " atomic_store_explicit atomic_thread_fence atomic_uchar atomic_uint atomic_ullong atomic_ulong atomic_ushort"
      " basename bcmp bcopy be16toh be32toh be64toh bind bindresvport bindresvport6 bitand bitor bool brk bsearch"
      " bswap_16 bswap_32 bswap_64 btowc bzero c16rtomb c32rtomb c8rtomb cabs cacos cacosh call_once calloc"
      " canonicalize canonicalize_file_name carg casin casinh catan catanh catclose catgets catopen cbrt ccos ccosh"
      " ceil cexp cfgetispeed cfgetospeed cfmakeraw cfsetispeed cfsetospeed cfsetspeed chdir chmod chown chroot"
      " cimag clearenv clearerr clearerr_unlocked clock clock_adjtime clock_getcpuclockid clock_getres clock_gettime"
      " clock_nanosleep clock_settime clog clog10 clone close close_range closedir closefrom closelog clrbit cmsghdr"
      " cnd_broadcast cnd_destroy cnd_init cnd_signal cnd_timedwait cnd_wait compl complex confstr conj connect"
      " copy_file_range copysign cos cosh cpow cproj creal creat crypt csin csinh csqrt ctan ctanh ctermid ctime"
      " ctime_r cuserid d_fileno daddl daemon daylight ddivl dfmal difftime dirent dirfd dirname div dl_find_object"
      " dladdr dladdr1 dlclose dlerror dlinfo dlmopen dlopen dlsym dlvsym dmull dprintf drand48 drand48_data"
      " drand48_r drem dsqrtl dsubl dup dup2 dup3 duplocale dysize eaccess ecvt ecvt_r endgrent endhostent endnetent"
      " endnetgrent endorder endprotoent endpwent endrpcent endservent endusershell endutxent entry environ erand48"
      " erand48_r erf erfc err errno errx euidaccess execl execle execlp execv execve execveat execvp execvpe exit"
      " exp exp10 exp2 explicit_bzero expm1 f_owner_ex fabs faccessat fadd faddl fallocate false fchdir fchmod"
      " fchmodat fchown fchownat fclose fcloseall fcntl fcvt fcvt_r fd_mask fd_set fdatasync fdim fdiv fdivl fdopen"
      " fdopendir feclearexcept fedisableexcept feenableexcept fegetenv fegetexcept fegetexceptflag fegetmode"
      " fegetround feholdexcept feof feof_unlocked feraiseexcept ferror ferror_unlocked fesetenv fesetexcept"
      " fesetexceptflag fesetmode fesetround fetestexcept fetestexceptflag feupdateenv fexecve fflush"
      " fflush_unlocked ffma ffmal ffs ffsl ffsll fgetc fgetc_unlocked fgetgrent fgetgrent_r fgetpos fgetpwent"
      " fgetpwent_r fgets fgets_unlocked fgetwc fgetwc_unlocked fgetws fgetws_unlocked file_handle fileno"
      " fileno_unlocked finite flock flockfile floor fma fmax fmaximum fmaximum_mag fmaximum_mag_num fmaximum_num"
      " fmaxmag fmemopen fmin fminimum fminimum_mag fminimum_mag_num fminimum_num fminmag fmod fmtmsg fmul fmull"
      " fnmatch fopen fopencookie fork fpathconf fpclassify fprintf fputc fputc_unlocked fputs fputs_unlocked fputwc"
      " fputwc_unlocked fputws fputws_unlocked fread fread_unlocked free freeaddrinfo freelocale freopen frexp"
      " fromfp fromfpx fscanf fseek fseeko fsetpos fsqrt fsqrtl fstat fstatat fstatvfs fsub fsubl fsync ftell ftello"
      " ftok ftruncate ftrylockfile ftw funlockfile futimens futimes futimesat fwide fwprintf fwrite fwrite_unlocked"
      " fwscanf gai_cancel gai_error gai_strerror gai_suspend gaicb gamma gcvt get_current_dir_name getaddrinfo"
      " getaddrinfo_a getc getc_unlocked getchar getchar_unlocked getcpu getcwd getdate getdate_err getdate_r"
      " getdelim getdents64 getdirentries getdomainname getdtablesize getegid getentropy getenv geteuid getgid"
      " getgrent getgrent_r getgrgid getgrgid_r getgrnam getgrnam_r getgrouplist getgroups gethostbyaddr"
      " gethostbyaddr_r gethostbyname gethostbyname2 gethostbyname2_r gethostbyname_r gethostent gethostent_r"
      " gethostid gethostname getipv4sourcefilter getitimer getline getloadavg getlogin getlogin_r getnameinfo"
      " getnetbyaddr getnetbyaddr_r getnetbyname getnetbyname_r getnetent getnetent_r getnetgrent getnetgrent_r"
      " getopt getopt_long getopt_long_only getpagesize getpass getpayload getpeername getpgid getpgrp getpid"
      " getppid getpriority getprotobyname getprotobyname_r getprotobynumber getprotobynumber_r getprotoent"
      " getprotoent_r getpt getpw getpwent getpwent_r getpwnam getpwnam_r getpwuid getpwuid_r getresgid getresuid"
      " getrlimit getrpcbyname getrpcbyname_r getrpcbynumber getrpcbynumber_r getrpcent getrpcent_r getrusage"
      " getservbyname getservbyname_r getservbyport getservbyport_r getservent getservent_r getsid getsockname"
      " getsockopt getsourcefilter getsubopt gettid gettimeofday getuid getumask getusershell getutmp getutmpx"
      " getutxent getutxid getutxline getw getwc getwc_unlocked getwchar getwchar_unlocked getwd glob glob_pattern_p"
      " globfree gmtime gmtime_r grantpt group group_filter group_member group_req group_source_req gsignal h_addr"
      " h_errno hcreate hcreate_r hdestroy hdestroy_r herror hostent howmany hsearch hsearch_data hsearch_r"
      " hstrerror htobe16 htobe32 htobe64 htole16 htole32 htole64 htonl htons hypot iconv iconv_close iconv_open"
      " if_freenameindex if_indextoname if_nameindex if_nametoindex ifa_broadaddr ifa_dstaddr ifaddr ifc_buf ifc_req"
      " ifconf ifmap ifr_addr ifr_bandwidth ifr_broadaddr ifr_data ifr_dstaddr ifr_flags ifr_hwaddr ifr_ifindex"
      " ifr_map ifr_metric ifr_mtu ifr_name ifr_netmask ifr_newname ifr_qlen ifr_slave ifreq ilogb imaxabs imaxdiv"
      " in6_addr in6_pktinfo in6addr_any in6addr_loopback in_addr in_pktinfo index inet6_opt_append inet6_opt_find"
      " inet6_opt_finish inet6_opt_get_val inet6_opt_init inet6_opt_next inet6_opt_set_val inet6_option_alloc"
      " inet6_option_append inet6_option_find inet6_option_init inet6_option_next inet6_option_space inet6_rth_add"
      " inet6_rth_getaddr inet6_rth_init inet6_rth_reverse inet6_rth_segments inet6_rth_space inet_addr inet_aton"
      " inet_lnaof inet_makeaddr inet_net_ntop inet_net_pton inet_neta inet_netof inet_network inet_nsap_addr"
      " inet_nsap_ntoa inet_ntoa inet_ntop inet_pton initgroups initstate initstate_r innetgr insque ioctl iovec"
      " ip6_mtuinfo ip_mreq ip_mreq_source ip_mreqn ip_msfilter ip_opts ipc_perm ipv6_mreq iruserok iruserok_af"
      " isalnum isalnum_l isalpha isalpha_l isascii isascii_l isatty isblank isblank_l iscanonical isclr iscntrl"
      " iscntrl_l isctype isdigit isdigit_l iseqsig isfdtype isfinite isgraph isgraph_l isgreater isgreaterequal"
      " isinf isless islessequal islessgreater islower islower_l isnan isnormal isprint isprint_l ispunct ispunct_l"
      " isset issignaling isspace isspace_l issubnormal isunordered isupper isupper_l iswalnum iswalnum_l iswalpha"
      " iswalpha_l iswblank iswblank_l iswcntrl iswcntrl_l iswctype iswctype_l iswdigit iswdigit_l iswgraph"
      " iswgraph_l iswlower iswlower_l iswprint iswprint_l iswpunct iswpunct_l iswspace iswspace_l iswupper"
      " iswupper_l iswxdigit iswxdigit_l isxdigit isxdigit_l iszero itimerspec itimerval j0 j1 jmp_buf jn jrand48"
      " jrand48_r kill kill_dependency killpg l64a labs lchmod lchown lcong48 lcong48_r lconv ldexp ldiv le16toh"
      " le32toh le64toh leaf lfind lgamma lgamma_r lgammaf_r lgammal_r linger link linkat linux lio_listio listen"
      " llabs lldiv llogb llrint llround localeconv localtime localtime_r lockf log log10 log1p log2 logb longjmp"
      " lrand48 lrand48_r lrint lround lsearch lseek lstat lutimes madvise mallinfo mallinfo2 malloc malloc_info"
      " malloc_stats malloc_trim malloc_usable_size mallopt math_errhandling mblen mbrlen mbrtoc16 mbrtoc32 mbrtoc8"
      " mbrtowc mbsinit mbsnrtowcs mbsrtowcs mbstowcs mbtowc memalign memccpy memchr memcmp memcpy memfd_create"
      " memfrob memmem memmove memory_order memory_order_acq_rel memory_order_acquire memory_order_consume"
      " memory_order_relaxed memory_order_release memory_order_seq_cst mempcpy memrchr memset mincore mkdir mkdirat"
      " mkdtemp mkfifo mkfifoat mknod mknodat mkostemp mkostemps mkstemp mkstemps mktemp mktime mlock mlock2"
      " mlockall mmap mmsghdr modf mprotect mq_attr mq_close mq_getattr mq_notify mq_open mq_receive mq_send"
      " mq_setattr mq_timedreceive mq_timedsend mq_unlink mrand48 mrand48_r mremap msg_cbytes msgbuf msgctl msgget"
      " msghdr msginfo msgrcv msgsnd msqid_ds msync mtx_destroy mtx_init mtx_lock mtx_plain mtx_recursive mtx_timed"
      " mtx_timedlock mtx_trylock mtx_unlock munlock munlockall munmap name_to_handle_at nan nanosleep nearbyint"
      " netent newlocale nextafter nextdown nexttoward nextup nftw nice nl_catd nl_item nl_langinfo nl_langinfo_l"
      " no_argument noreturn not not_eq nrand48 nrand48_r ntohl ntohs nullptr obstack_printf obstack_vprintf"
      " offsetof on_exit once_flag open open_by_handle_at open_memstream open_wmemstream openat opendir openlog"
      " optarg opterr optind option optional_argument optopt optreset or or_eq osockaddr passwd pathconf pause"
      " pclose perror pipe pipe2 pkey_alloc pkey_free pkey_get pkey_mprotect pkey_set poll pollfd popen"
      " posix_fadvise posix_fallocate posix_madvise posix_memalign posix_openpt posix_spawn"
      " posix_spawn_file_actions_addchdir_np posix_spawn_file_actions_addclose"
      " posix_spawn_file_actions_addclosefrom_np posix_spawn_file_actions_adddup2"
      " posix_spawn_file_actions_addfchdir_np posix_spawn_file_actions_addopen"
      " posix_spawn_file_actions_addtcsetpgrp_np posix_spawn_file_actions_destroy posix_spawn_file_actions_init"
      " posix_spawnattr_destroy posix_spawnattr_getflags posix_spawnattr_getpgroup posix_spawnattr_getschedparam"
      " posix_spawnattr_getschedpolicy posix_spawnattr_getsigdefault posix_spawnattr_getsigmask posix_spawnattr_init"
      " posix_spawnattr_setflags posix_spawnattr_setpgroup posix_spawnattr_setschedparam"
      " posix_spawnattr_setschedpolicy posix_spawnattr_setsigdefault posix_spawnattr_setsigmask posix_spawnp"
      " postorder pow powerof2 ppoll pread preadv preadv2 preadv64v2 preorder printf prlimit process_madvise"
      " process_mrelease process_vm_readv process_vm_writev profil program_invocation_name"
      " program_invocation_short_name protoent pselect psiginfo psignal pthread_atfork pthread_attr_destroy"
      " pthread_attr_getaffinity_np pthread_attr_getdetachstate pthread_attr_getguardsize"
      " pthread_attr_getinheritsched pthread_attr_getschedparam pthread_attr_getschedpolicy pthread_attr_getscope"
      " pthread_attr_getsigmask_np pthread_attr_getstack pthread_attr_getstackaddr pthread_attr_getstacksize"
      " pthread_attr_init pthread_attr_setaffinity_np pthread_attr_setdetachstate pthread_attr_setguardsize"
      " pthread_attr_setinheritsched pthread_attr_setschedparam pthread_attr_setschedpolicy pthread_attr_setscope"
      " pthread_attr_setsigmask_np pthread_attr_setstack pthread_attr_setstackaddr pthread_attr_setstacksize"
      " pthread_barrier_destroy pthread_barrier_init pthread_barrier_wait pthread_barrierattr_destroy"
      " pthread_barrierattr_getpshared pthread_barrierattr_init pthread_barrierattr_setpshared pthread_cancel"
      " pthread_cleanup_pop pthread_cleanup_pop_restore_np pthread_cleanup_push pthread_cleanup_push_defer_np"
      " pthread_clockjoin_np pthread_cond_broadcast pthread_cond_clockwait pthread_cond_destroy pthread_cond_init"
      " pthread_cond_signal pthread_cond_timedwait pthread_cond_wait pthread_condattr_destroy"
      " pthread_condattr_getclock pthread_condattr_getpshared pthread_condattr_init pthread_condattr_setclock"
      " pthread_condattr_setpshared pthread_create pthread_detach pthread_equal pthread_exit pthread_getaffinity_np"
      " pthread_getattr_default_np pthread_getattr_np pthread_getconcurrency pthread_getcpuclockid"
      " pthread_getname_np pthread_getschedparam pthread_getspecific pthread_join pthread_key_create"
      " pthread_key_delete pthread_kill pthread_mutex_clocklock pthread_mutex_consistent pthread_mutex_consistent_np"
      " pthread_mutex_destroy pthread_mutex_getprioceiling pthread_mutex_init pthread_mutex_lock"
      " pthread_mutex_setprioceiling pthread_mutex_timedlock pthread_mutex_trylock pthread_mutex_unlock"
      " pthread_mutexattr_destroy pthread_mutexattr_getprioceiling pthread_mutexattr_getprotocol"
      " pthread_mutexattr_getpshared pthread_mutexattr_getrobust pthread_mutexattr_getrobust_np"
      " pthread_mutexattr_gettype pthread_mutexattr_init pthread_mutexattr_setprioceiling"
      " pthread_mutexattr_setprotocol pthread_mutexattr_setpshared pthread_mutexattr_setrobust"
      " pthread_mutexattr_setrobust_np pthread_mutexattr_settype pthread_once pthread_rwlock_clockrdlock"
      " pthread_rwlock_clockwrlock pthread_rwlock_destroy pthread_rwlock_init pthread_rwlock_rdlock"
      " pthread_rwlock_timedrdlock pthread_rwlock_timedwrlock pthread_rwlock_tryrdlock pthread_rwlock_trywrlock"
      " pthread_rwlock_unlock pthread_rwlock_wrlock pthread_rwlockattr_destroy pthread_rwlockattr_getkind_np"
      " pthread_rwlockattr_getpshared pthread_rwlockattr_init pthread_rwlockattr_setkind_np"
      " pthread_rwlockattr_setpshared pthread_self pthread_setaffinity_np pthread_setattr_default_np"
      " pthread_setcancelstate pthread_setcanceltype pthread_setconcurrency pthread_setname_np pthread_setschedparam"
      " pthread_setschedprio pthread_setspecific pthread_sigmask pthread_sigqueue pthread_spin_destroy"
      " pthread_spin_init pthread_spin_lock pthread_spin_trylock pthread_spin_unlock pthread_testcancel"
      " pthread_timedjoin_np pthread_tryjoin_np pthread_yield ptsname ptsname_r putc putc_unlocked putchar"
      " putchar_unlocked putenv putgrent putpwent puts pututxline putw putwc putwc_unlocked putwchar"
      " putwchar_unlocked pvalloc pwrite pwritev pwritev2 pwritev64v2 qecvt qecvt_r qelem qfcvt qfcvt_r qgcvt qsort"
      " qsort_r quick_exit raise rand rand_r random random_data random_r rawmemchr rcmd rcmd_af re_compile_fastmap"
      " re_compile_pattern re_match re_match_2 re_pattern_buffer re_registers re_search re_search_2 re_set_registers"
      " re_set_syntax re_syntax_options read readahead readdir readdir64_r readdir_r readlink readlinkat readv"
      " realloc reallocarray realpath recv recvfrom recvmmsg recvmsg regcomp regerror regexec regfree remainder"
      " remap_file_pages remove remque remquo rename renameat renameat2 required_argument revoke rewind rewinddir"
      " rexec rexec_af rindex rint rlimit rmdir round roundeven roundup rpcent rpmatch rresvport rresvport_af rusage"
      " ruserok ruserok_af s6_addr s6_addr16 s6_addr32 sa_handler sa_sigaction sbrk scalb scalbln scalbn scandir"
      " scandirat scanf sched_get_priority_max sched_get_priority_min sched_getaffinity sched_getcpu sched_getparam"
      " sched_getscheduler sched_param sched_priority sched_rr_get_interval sched_setaffinity sched_setparam"
      " sched_setscheduler sched_yield secure_getenv seed48 seed48_r seekdir select sem_clockwait sem_close"
      " sem_destroy sem_getvalue sem_init sem_open sem_post sem_timedwait sem_trywait sem_unlink sem_wait sembuf"
      " semctl semget semid_ds seminfo semop semtimedop send sendmmsg sendmsg sendto servent setbit setbuf setbuffer"
      " setdomainname setegid setenv seteuid setgid setgrent setgroups sethostent sethostid sethostname"
      " setipv4sourcefilter setitimer setjmp setlinebuf setlocale setlogin setlogmask setnetent setnetgrent setns"
      " setpayload setpayloadsig setpgid setpgrp setpriority setprotoent setpwent setregid setresgid setresuid"
      " setreuid setrlimit setrpcent setservent setsid setsockopt setsourcefilter setstate setstate_r settimeofday"
      " setuid setusershell setutxent setvbuf shm_info shm_open shm_unlink shmat shmctl shmdt shmget shmid_ds"
      " shminfo shutdown si_addr si_addr_lsb si_arch si_band si_call_addr si_fd si_int si_lower si_overrun si_pid"
      " si_pkey si_ptr si_status si_stime si_syscall si_timerid si_uid si_upper si_utime si_value sigabbrev_np"
      " sigaction sigaddset sigaltstack sigandset sigblock sigcontext sigdelset sigdescr_np sigemptyset"
      " sigev_notify_attributes sigev_notify_function sigevent sigfillset siggetmask sighold sigignore siginterrupt"
      " sigisemptyset sigismember sigjmp_buf siglongjmp sigmask signal signbit signgam significand sigorset sigpause"
      " sigpending sigprocmask sigqueue sigrelse sigreturn sigset sigsetjmp sigsetmask sigstack sigsuspend"
      " sigtimedwait sigval sigwait sigwaitinfo sin sincos sinh sleep snprintf sockaddr sockaddr_in sockaddr_in6"
      " sockaddr_storage sockaddr_un sockatmark socket socketpair splice sprintf sqrt srand srand48 srand48_r"
      " srandom srandom_r sscanf ssignal st_atime st_ctime st_mtime stat static_assert statvfs statx statx_timestamp"
      " stderr stdin stdout stpcpy stpncpy strcasecmp strcasecmp_l strcasestr strcat strchr strchrnul strcmp strcoll"
      " strcoll_l strcpy strcspn strdup strdupa strerror strerror_l strerror_r strerrordesc_np strerrorname_np"
      " strfmon strfmon_l strfromd strfromf strfroml strfry strftime strftime_l strlcat strlcpy strlen strncasecmp"
      " strncasecmp_l strncat strncmp strncpy strndup strndupa strnlen strpbrk strptime strptime_l strrchr strsep"
      " strsignal strspn strstr strtod strtod_l strtof strtof_l strtoimax strtok strtok_r strtol strtol_l strtold"
      " strtold_l strtoll strtoll_l strtoq strtoul strtoul_l strtoull strtoull_l strtoumax strtouq strverscmp"
      " strxfrm strxfrm_l swab swprintf swscanf symlink symlinkat sync sync_file_range syncfs sys_errlist sys_nerr"
      " sys_siglist sys_signame syscall sysconf syslog system sysv_signal tan tanh tcdrain tcflow tcflush tcgetattr"
      " tcgetpgrp tcgetsid tcp_ca_state tcp_cookie_transactions tcp_info tcp_md5sig tcp_repair_opt tcp_repair_window"
      " tcp_seq tcp_zerocopy_receive tcphdr tcsendbreak tcsetattr tcsetpgrp tdelete tdestroy tee telldir tempnam"
      " termio termios tfind tgamma tgkill thrd_busy thrd_create thrd_current thrd_detach thrd_equal thrd_error"
      " thrd_exit thrd_join thrd_nomem thrd_sleep thrd_success thrd_timedout thrd_yield thread_local time timegm"
      " timelocal timer_create timer_delete timer_getoverrun timer_gettime timer_settime timeradd timerclear"
      " timercmp timerisset timersub times timespec timespec_get timespec_getres timeval timex timezone tm tmpfile"
      " tmpnam tmpnam_r tms toascii toascii_l tolower tolower_l totalorder totalordermag toupper toupper_l towctrans"
      " towctrans_l towlower towlower_l towupper towupper_l true trunc truncate tsearch tss_create tss_delete"
      " tss_get tss_set ttyname ttyname_r ttyslot twalk twalk_r typeof tzname tzset u_char u_int u_long u_short"
      " ualarm ucred ufromfp ufromfpx uint ulimit ulong umask uname ungetc ungetwc unix unlink unlinkat unlockpt"
      " unsetenv unshare updwtmpx uselocale ushort usleep utimbuf utime utimensat utimes utmpx utmpxname utsname"
      " va_arg va_copy va_end va_list va_start valloc vasprintf vdprintf verr verrx versionsort vfork vfprintf"
      " vfscanf vfwprintf vfwscanf vhangup vmsplice vprintf vscanf vsnprintf vsprintf vsscanf vswprintf vswscanf"
      " vsyslog vwarn vwarnx vwprintf vwscanf wait wait3 wait4 waitid waitpid warn warnx wcpcpy wcpncpy wcrtomb"
      " wcscasecmp wcscasecmp_l wcscat wcschr wcschrnul wcscmp wcscoll wcscoll_l wcscpy wcscspn wcsdup wcsftime"
      " wcsftime_l wcslen wcsncasecmp wcsncasecmp_l wcsncat wcsncmp wcsncpy wcsnlen wcsnrtombs wcspbrk wcsrchr"
      " wcsrtombs wcsspn wcsstr wcstod wcstod_l wcstof wcstof_l wcstoimax wcstok wcstol wcstol_l wcstold wcstold_l"
      " wcstoll wcstoll_l wcstombs wcstoq wcstoul wcstoul_l wcstoull wcstoull_l wcstoumax wcstouq wcswcs wcswidth"
      " wcsxfrm wcsxfrm_l wctob wctomb wctrans wctrans_l wctype wctype_l wcwidth winsize wmemchr wmemcmp wmemcpy"
      " wmemmove wmempcpy wmemset wordexp wordfree wprintf write writev wscanf xor xor_eq y0 y1 yn std";

std::unordered_set<std::string_view> wordSetOf(std::string_view list)
{
    std::unordered_set<std::string_view> words;
    while (!list.empty()) {
        const std::size_t end = std::min(list.find(' ', 1), list.size());
        words.insert(list.substr(1, end - 1));
        list.remove_prefix(end);
    }
    return words;
}

} // namespace

bool isStandardHeader(std::string_view path)
{
    static const std::unordered_set<std::string_view> headers = wordSetOf(standardHeaders);
    return headers.contains(path);
}

bool isStandardName(Name name)
{
    static const std::unordered_set<std::string_view> names = wordSetOf(standardNames);
    constexpr auto prefixes = std::to_array<std::string_view>(
        { "_", "PRI", "SCN", "M_", "L_", "P_", "AF_", "PF_", "TCP_", "Dl_", "atomic_", "pthread_", "posix_" });
    // `sinf`, `sinl`, `sinf128` and `stat64` are variants of `sin` and `stat`.
    constexpr auto variants = std::to_array<std::string_view>({ "", "f", "l", "64", "f32", "f64", "f128" });
    const std::string_view text = name.text;
    return text.ends_with("_t") || text.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos
        || std::ranges::any_of(prefixes, [text](std::string_view prefix) { return text.starts_with(prefix); })
        || std::ranges::any_of(variants, [text](std::string_view suffix) {
               return text.ends_with(suffix) && names.contains(text.substr(0, text.size() - suffix.size()));
           });
}

} // namespace ontoscope::cpp
