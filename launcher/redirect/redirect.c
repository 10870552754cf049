/* Leads a rank's dynamic loader to Tutti's libraries, whenever and however the program asks for another MPI's.
 *
 * mpiexec names this library in LD_AUDIT (see rtld-audit(7)). Unlike a preloaded libmpi it adds no symbol to the
 * program and changes no order, so profilers, sanitizers and programs that use no MPI are left as they were.
 * It is loaded into every process of a job, so it uses no C library: a second copy of that would cost more than
 * starting the program does. */
#define _GNU_SOURCE
#include <elf.h>
#include <limits.h>
#include <link.h>
#include <stdbool.h>
#include <sys/syscall.h>

#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* While it is audited, the loader sets aside static thread-local storage before it has seen the libraries. This much
 * of what it sets aside may go to them; for more, as ThreadSanitizer needs, the process starts again and asks. */
#define USUAL_TLS_BYTES 512
#define TLS_TUNABLE "glibc.rtld.optional_static_tls="

static const struct {
    const char *theirs, *ours;
} NAMES[] = {
    {"libmpi.so.12", "libmpi.so.12"},         {"libmpich.so.12", "libmpi.so.12"},
    {"libmpifort.so.12", "libmpifort.so.12"}, {"libmpichfort.so.12", "libmpifort.so.12"},
    {"libmpi_abi.so.1", "libmpi_abi.so.1"},   {"libmpi.so", "libmpi.so.12"},
};
static const char *const OPEN_MPI[] = {"libmpi.so.40", "libmpi.so.20"};

static char **arguments, **environment;
static bool starting = true;
static unsigned long static_tls_bytes;

static long system_call(long number, long first, long second, long third)
{
#if defined(__x86_64__)
    __asm__ volatile("syscall" : "+a"(number) : "D"(first), "S"(second), "d"(third) : "rcx", "r11", "memory");
    return number;
#elif defined(__aarch64__)
    register long x8 __asm__("x8") = number, x0 __asm__("x0") = first;
    register long x1 __asm__("x1") = second, x2 __asm__("x2") = third;
    __asm__ volatile("svc 0" : "+r"(x0) : "r"(x8), "r"(x1), "r"(x2) : "memory");
    return x0;
#endif
}

/* What follows `prefix` in `text`, or null. */
static const char *after(const char *text, const char *prefix)
{
    while (*prefix)
        if (*text++ != *prefix++)
            return 0;
    return text;
}

/* Copies what fits before `limit`, and returns the new end. */
static char *append(char *end, const char *limit, const char *text)
{
    while (*text && end < limit - 1)
        *end++ = *text++;
    *end = 0;
    return end;
}

static const char *variable(const char *name_and_sign)
{
    for (char **entry = environment; entry && *entry; entry++)
        if (after(*entry, name_and_sign))
            return after(*entry, name_and_sign);
    return 0;
}

/* Whether the path's last part is `soname`, or for a numbered one a fuller version of it. */
static bool is_library(const char *path, const char *soname)
{
    for (const char *letter = path; *letter; letter++)
        if (*letter == '/')
            path = letter + 1;
    const char *rest = after(path, soname);
    return rest && (*rest == 0 || (*rest == '.' && rest[-1] != 'o'));
}

static void refuse_open_mpi(const char *path)
{
    static const char words[] = "this program was built for Open MPI, whose binaries Tutti cannot run; "
                                "rebuild it with Tutti's mpicc\n";
    for (unsigned at = 0; at < LENGTH(OPEN_MPI); at++)
        if (is_library(path, OPEN_MPI[at])) {
            system_call(SYS_write, 2, (long)words, sizeof words - 1);
            system_call(SYS_exit_group, 126, 0, 0);
        }
}

/* The thread-local storage that a shared library needs at a fixed place. */
static unsigned long static_tls_of(const struct link_map *library)
{
#if defined(__x86_64__) /* Elsewhere, linkers do not always set the flag. */
    const ElfW(Dyn) *entry = library->l_ld;
    while (entry->d_tag != DT_NULL && !(entry->d_tag == DT_FLAGS && (entry->d_un.d_val & DF_STATIC_TLS)))
        entry++;
    if (entry->d_tag == DT_NULL)
        return 0;
#endif
    const ElfW(Ehdr) *header = (const void *)library->l_addr;
    if (!header || !after((const char *)header->e_ident, ELFMAG))
        return 0;
    const ElfW(Phdr) *segments = (const void *)(library->l_addr + header->e_phoff);
    for (unsigned at = 0; at < header->e_phnum; at++)
        if (segments[at].p_type == PT_TLS)
            return segments[at].p_memsz + segments[at].p_align;
    return 0;
}

static unsigned long granted_tls_bytes(const char *tunables)
{
    unsigned long granted = USUAL_TLS_BYTES;
    for (; *tunables; tunables++) {
        const char *digit = after(tunables, TLS_TUNABLE);
        if (digit)
            for (granted = 0; *digit >= '0' && *digit <= '9'; digit++)
                granted = granted * 10 + (*digit - '0');
    }
    return granted;
}

/* No code of the program has run yet, so it cannot tell. */
static void start_again(const char *tunables, unsigned long tls_bytes)
{
    static char setting[4096], program[PATH_MAX], digits[24];
    char *digit = digits + sizeof digits - 1, *end = setting;
    do
        *--digit = '0' + tls_bytes % 10;
    while (tls_bytes /= 10);
    const char *parts[] = {"GLIBC_TUNABLES=", tunables, *tunables ? ":" : "", TLS_TUNABLE, digit};
    for (unsigned at = 0; at < LENGTH(parts); at++)
        end = append(end, setting + sizeof setting, parts[at]);
    if (end == setting + sizeof setting - 1)
        return;

    unsigned long count = 0, kept = 0;
    while (environment[count])
        count++;
    char *changed[count + 2];
    for (unsigned long at = 0; at < count; at++)
        if (!after(environment[at], parts[0]))
            changed[kept++] = environment[at];
    changed[kept++] = setting;
    changed[kept] = 0;
    /* By its own name, which is what ps will show. */
#if defined(SYS_readlink)
    long length = system_call(SYS_readlink, (long)"/proc/self/exe", (long)program, sizeof program - 1);
#else
    long length = 0;
#endif
    system_call(SYS_execve, (long)(length > 0 ? program : "/proc/self/exe"), (long)arguments, (long)changed);
}

__attribute__((constructor)) static void remember_start(int count, char **words, char **entries)
{
    (void)count;
    arguments = words;
    environment = entries;
}

unsigned la_version(unsigned newest)
{
    (void)newest;
    return 1;
}

void la_activity(uintptr_t *cookie, unsigned activity)
{
    (void)cookie;
    if (activity == LA_ACT_CONSISTENT)
        starting = false;
}

char *la_objsearch(const char *name, uintptr_t *cookie, unsigned stage)
{
    /* Copied at start, since a program may write over its environment. The loader's lock guards both. */
    static char path[PATH_MAX], *folder_end;
    (void)cookie;
    if (starting && !folder_end && variable("TUTTI_INTERNAL_LIBRARIES="))
        folder_end = append(path, path + sizeof path, variable("TUTTI_INTERNAL_LIBRARIES="));
    if (stage != LA_SER_ORIG)
        return (char *)name;
    /* Later it may be only a guess, and is refused if it is found. */
    if (starting)
        refuse_open_mpi(name);
    for (unsigned at = 0; folder_end && at < LENGTH(NAMES); at++)
        if (is_library(name, NAMES[at].theirs)) {
            append(append(folder_end, path + sizeof path, "/"), path + sizeof path, NAMES[at].ours);
            return path;
        }
    return (char *)name;
}

unsigned la_objopen(struct link_map *library, Lmid_t space, uintptr_t *cookie)
{
    (void)space, (void)cookie;
    refuse_open_mpi(library->l_name);
    if (starting && *library->l_name) {
        const char *tunables = variable("GLIBC_TUNABLES=") ? variable("GLIBC_TUNABLES=") : "";
        static_tls_bytes += static_tls_of(library);
        if (static_tls_bytes > granted_tls_bytes(tunables))
            start_again(tunables, static_tls_bytes + 4 * USUAL_TLS_BYTES);
    }
    return 0;
}
