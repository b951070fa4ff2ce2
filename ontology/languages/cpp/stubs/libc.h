// The built-in types, and the parts of the C library that help to choose an overload or that projects stand in for.
#pragma ontoscope primitive void
#pragma ontoscope primitive bool
#pragma ontoscope primitive char
#pragma ontoscope primitive unsigned char
#pragma ontoscope primitive wchar_t
#pragma ontoscope primitive short
#pragma ontoscope primitive unsigned short
#pragma ontoscope primitive int
#pragma ontoscope primitive unsigned int
#pragma ontoscope primitive long
#pragma ontoscope primitive unsigned long
#pragma ontoscope primitive long long
#pragma ontoscope primitive unsigned long long
#pragma ontoscope primitive float
#pragma ontoscope primitive double

typedef char int8_t, char8_t;
typedef unsigned char uint8_t;
typedef short int16_t;
typedef unsigned short uint16_t, char16_t;
typedef int int32_t;
typedef unsigned int uint32_t, char32_t;
typedef long int64_t, intptr_t, intmax_t, ptrdiff_t, ssize_t, off_t, time_t;
typedef unsigned long uint64_t, uintptr_t, uintmax_t, size_t;
struct FILE;
struct va_list;

#define va_arg(list, type) ((type)0)
#define offsetof(type, member) ((size_t)&((type*)0)->member)
#define __builtin_expect(value, expected) value
#define assert(condition)

extern int errno;
extern FILE *stdin, *stdout, *stderr;
void *malloc(size_t size), *calloc(size_t count, size_t size), *realloc(void* block, size_t size), free(void* block);
void *memcpy(void* to, const void* from, size_t size), *memmove(void* to, const void* from, size_t size);
void *memset(void* to, int byte, size_t size), *memchr(const void* block, int byte, size_t size);
int memcmp(const void* left, const void* right, size_t size);
size_t strlen(const char* text), strnlen(const char* text, size_t limit);
int strcmp(const char* left, const char* right), strncmp(const char* left, const char* right, size_t limit);
int strcasecmp(const char* left, const char* right), strncasecmp(const char* left, const char* right, size_t limit);
char *strcpy(char* to, const char* from), *strncpy(char* to, const char* from, size_t limit);
char *strcat(char* to, const char* from), *strdup(const char* text), *strndup(const char* text, size_t limit);
char *strchr(const char* text, int letter), *strrchr(const char* text, int letter);
char *strstr(const char* text, const char* part), *strerror(int code), *getenv(const char* name);
int atoi(const char* text), isdigit(int letter), isspace(int letter), isalpha(int letter), isalnum(int letter);
int tolower(int letter), toupper(int letter), rand();
long strtol(const char* text, char** end, int base);
unsigned long strtoul(const char* text, char** end, int base);
double strtod(const char* text, char** end), sqrt(double value), pow(double base, double exponent);
double floor(double value), ceil(double value), fabs(double value);
int printf(const char* format, ...), fprintf(FILE* file, const char* format, ...);
int sprintf(char* to, const char* format, ...), snprintf(char* to, size_t size, const char* format, ...);
int vsnprintf(char* to, size_t size, const char* format, va_list arguments), sscanf(const char* text, const char* format, ...);
FILE* fopen(const char* path, const char* mode);
int fclose(FILE* file), fflush(FILE* file), fputs(const char* text, FILE* file), puts(const char* text);
size_t fread(void* to, size_t size, size_t count, FILE* file), fwrite(const void* from, size_t size, size_t count, FILE* file);
void exit(int status), abort();
