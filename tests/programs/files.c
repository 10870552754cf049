/* MPI-IO in the current directory: random views against a plain array, pointers, representations and errors. */
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "check.h"

#define WORLD MPI_COMM_WORLD
#define IGNORE MPI_STATUS_IGNORE

static int rank, size;

static MPI_File scratch(MPI_Info info)
{
    MPI_File file;
    CHECK_EQ(MPI_File_open(WORLD, "scratch", MPI_MODE_RDWR | MPI_MODE_CREATE | MPI_MODE_EXCL | MPI_MODE_DELETE_ON_CLOSE, info, &file), 0);
    MPI_File_set_errhandler(file, MPI_ERRORS_ARE_FATAL);
    return file;
}

static int count_of(MPI_Status *status, MPI_Datatype type)
{
    int count;
    MPI_Get_count(status, type, &count);
    return count;
}

/* Every rank draws the same runs. Each belongs to one rank or to none, and the file ends among them. */
static void random_views(unsigned seed)
{
    enum { INTS = 12000 };
    static int owner[INTS], starts[INTS], lengths[INTS], spaced[2 * INTS], all[INTS];
    srand(seed);
    int longest = 1 << rand() % 12, owners = size + rand() % 3, runs = 0, mine = 0, end = rand() % INTS, before_end = 0;
    for (int at = 0; at < INTS;) {
        int length = 1 + rand() % longest, who = rand() % owners;
        length = length < INTS - at ? length : INTS - at;
        if (who == rank)
            starts[runs] = at, lengths[runs++] = length;
        for (; length--; at++) {
            owner[at] = who;
            if (who == rank)
                spaced[2 * mine++] = at, before_end += at < end;
        }
    }
    MPI_Info info;
    MPI_Info_create(&info);
    MPI_Info_set(info, "cb_buffer_size", seed % 3 ? "5003" : "1000000");
    MPI_File file = scratch(info);
    MPI_Info_free(&info);
    memset(all, 0xff, sizeof all);
    MPI_File_write_at_all(file, 12, all, rank ? 0 : INTS, MPI_INT, IGNORE);

    MPI_Datatype view, every_other;
    MPI_Type_indexed(runs, lengths, starts, MPI_INT, &view);
    MPI_Type_create_resized(MPI_INT, 0, 2 * sizeof(int), &every_other);
    MPI_Type_commit(&view);
    MPI_Type_commit(&every_other);
    MPI_File_set_view(file, 12, MPI_INT, view, "native", MPI_INFO_NULL);
    MPI_File_set_atomicity(file, seed % 7 == 0);
    MPI_Request request = MPI_REQUEST_NULL;
    if (seed % 4 == 0)
        MPI_File_iwrite_all(file, spaced, mine, every_other, &request);
    else
        (seed % 4 == 1 ? MPI_File_write : MPI_File_write_all)(file, spaced, mine, every_other, IGNORE);
    MPI_Wait(&request, IGNORE);

    MPI_File_set_view(file, 12, MPI_INT, MPI_INT, "native", MPI_INFO_NULL);
    MPI_File_read_all(file, all, INTS, MPI_INT, IGNORE);
    for (int i = 0; i < INTS; i++)
        CHECK_EQ(all[i], owner[i] < size ? i : -1);

    MPI_File_set_size(file, 12 + end * sizeof(int));
    MPI_File_set_view(file, 12, MPI_INT, view, "native", MPI_INFO_NULL);
    MPI_Status status;
    memset(all, 0xff, sizeof all);
    (seed % 2 ? MPI_File_read_at : MPI_File_read_at_all)(file, 0, all, mine, MPI_INT, &status);
    CHECK_EQ(count_of(&status, MPI_INT), before_end);
    for (int i = 0; i < mine; i++)
        CHECK_EQ(all[i], i < before_end ? spaced[2 * i] : -1);
    MPI_Type_free(&view);
    MPI_Type_free(&every_other);
    MPI_File_close(&file);
}

static long write_calls(void)
{
    long calls = 0;
    char line[64];
    FILE *counters = fopen("/proc/thread-self/io", "r");
    CHECK(counters);
    while (fgets(line, sizeof line, counters))
        sscanf(line, "syscw: %ld", &calls);
    fclose(counters);
    return calls;
}

static void interleaved_writes_are_aggregated(void)
{
    enum { EACH = 50000 };
    static int data[EACH];
    MPI_File file = scratch(MPI_INFO_NULL);
    MPI_Datatype view;
    MPI_Type_create_resized(MPI_INT, 0, size * sizeof(int), &view);
    MPI_Type_commit(&view);
    MPI_File_set_view(file, rank * sizeof(int), MPI_INT, view, "native", MPI_INFO_NULL);
    long before = write_calls();
    MPI_File_write_all_begin(file, data, EACH, MPI_INT);
    MPI_File_write_all_end(file, data, IGNORE);
    CHECK(write_calls() - before < 100);
    MPI_Offset position, byte;
    MPI_File_seek(file, -1, MPI_SEEK_END);
    MPI_File_get_position(file, &position);
    MPI_File_get_byte_offset(file, position, &byte);
    CHECK(position == EACH - 1 && byte == (MPI_Offset)((position * size + rank) * sizeof(int)));
    MPI_Type_free(&view);
    MPI_File_close(&file);
}

static void shared_pointer(void)
{
    MPI_File file = scratch(MPI_INFO_NULL);
    MPI_File_set_view(file, 0, MPI_INT, MPI_INT, "native", MPI_INFO_NULL);
    for (int i = 0; i < 20; i++)
        MPI_File_write_shared(file, &(int){1 << rank}, 1, MPI_INT, IGNORE);
    MPI_File_write_ordered(file, &rank, 1, MPI_INT, IGNORE);
    int all[21 * size], sum = 0;
    MPI_File_read_at(file, 0, all, 21 * size, MPI_INT, IGNORE);
    for (int i = 0; i < 20 * size; i++)
        sum += all[i];
    CHECK(sum == 20 * ((1 << size) - 1) && all[20 * size + rank] == rank);
    MPI_File_seek_shared(file, -size, MPI_SEEK_CUR);
    MPI_File_read_ordered(file, &sum, 1, MPI_INT, IGNORE);
    CHECK_EQ(sum, rank);
    MPI_File_close(&file);
}

static int one_byte(MPI_Datatype type, MPI_Aint *extent, void *state)
{
    *extent = 1;
    return MPI_SUCCESS;
}

static int narrow(void *memory, MPI_Datatype type, int count, void *file, MPI_Offset position, void *state)
{
    for (int i = 0; i < count; i++)
        ((char *)file)[i] = (char)((int *)memory)[position + i];
    return MPI_SUCCESS;
}

static void representations(void)
{
    MPI_File file = scratch(MPI_INFO_NULL);
    MPI_Status status;
    long value = -2, back[2];
    unsigned char bytes[4];
    MPI_File_set_view(file, 0, MPI_LONG, MPI_LONG, "external32", MPI_INFO_NULL);
    MPI_File_write_at_all(file, rank, &value, 1, MPI_LONG, IGNORE);
    MPI_File_read_at_all(file, size - 1, back, 2, MPI_LONG, &status);
    CHECK(count_of(&status, MPI_LONG) == 1 && back[0] == value);

    CHECK_EQ(MPI_Register_datarep("tiny", MPI_CONVERSION_FN_NULL, narrow, one_byte, NULL), MPI_SUCCESS);
    CHECK_CLASS(MPI_Register_datarep("tiny", MPI_CONVERSION_FN_NULL, narrow, one_byte, NULL), MPI_ERR_DUP_DATAREP);
    MPI_File_set_view(file, 0, MPI_INT, MPI_INT, "tiny", MPI_INFO_NULL);
    MPI_File_write_at_all(file, 1, (int[]){5, 6}, 2, MPI_INT, IGNORE);
    MPI_File_set_view(file, 0, MPI_BYTE, MPI_BYTE, "native", MPI_INFO_NULL);
    MPI_File_read(file, bytes, 4, MPI_BYTE, IGNORE);
    CHECK(!memcmp(bytes, "\xff\x05\x06\xfe", 4));
    MPI_File_close(&file);
}

static void errors(void)
{
    MPI_File file;
    MPI_Request request;
    static char data[8192];
    int last = rank == size - 1;
    CHECK_CLASS(MPI_File_open(WORLD, "absent", MPI_MODE_RDONLY, MPI_INFO_NULL, &file), MPI_ERR_NO_SUCH_FILE);
    CHECK_CLASS(MPI_File_open(WORLD, ".", MPI_MODE_RDONLY, MPI_INFO_NULL, &file), MPI_ERR_BAD_FILE);
    CHECK_CLASS(MPI_File_open(WORLD, "absent", MPI_MODE_CREATE, MPI_INFO_NULL, &file), MPI_ERR_AMODE);
    CHECK_CLASS(MPI_File_delete("absent", MPI_INFO_NULL), MPI_ERR_NO_SUCH_FILE);

    MPI_File_open(WORLD, "/dev/full", MPI_MODE_WRONLY, MPI_INFO_NULL, &file);
    CHECK_CLASS(MPI_File_write_all(file, data, last, MPI_CHAR, IGNORE), MPI_ERR_NO_SPACE);
    int code = MPI_File_iwrite_all(file, data, last, MPI_CHAR, &request);
    CHECK_CLASS(code ? code : MPI_Wait(&request, IGNORE), MPI_ERR_NO_SPACE);
    CHECK_CLASS(MPI_File_read(file, data, 1, MPI_CHAR, IGNORE), MPI_ERR_ACCESS);
    CHECK_CLASS(MPI_File_write_at_all(file, -last, data, 0, MPI_CHAR, IGNORE), MPI_ERR_ARG);
    CHECK_CLASS(MPI_File_write_all_end(file, data, IGNORE), MPI_ERR_IO);
    CHECK_CLASS(MPI_File_set_view(file, 0, MPI_INT, MPI_INT, "roman", MPI_INFO_NULL), MPI_ERR_UNSUPPORTED_DATAREP);
    MPI_File_close(&file);

    /* The kernel writes the first half and no more. */
    struct rlimit usual;
    file = scratch(MPI_INFO_NULL);
    MPI_File_set_errhandler(file, MPI_ERRORS_RETURN);
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){sizeof data / 2, usual.rlim_max});
    code = MPI_File_write_all(file, data, last * sizeof data, MPI_CHAR, IGNORE);
    setrlimit(RLIMIT_FSIZE, &usual);
    CHECK_CLASS(code, MPI_ERR_IO);
    MPI_File_close(&file);

    /* Root may open anything, so it becomes somebody else. */
    file = scratch(MPI_INFO_NULL);
    MPI_File denied;
    if (last && geteuid() == 0)
        CHECK_EQ(seteuid(65534), 0);
    else if (last)
        CHECK_EQ(chmod("scratch", 0), 0);
    code = MPI_File_open(WORLD, "scratch", MPI_MODE_RDWR, MPI_INFO_NULL, &denied);
    CHECK_EQ(seteuid(getuid()), 0);
    CHECK_CLASS(code, MPI_ERR_ACCESS);
    MPI_File_close(&file);
}

int main(void)
{
    MPI_Init(NULL, NULL);
    rank = rank_in(WORLD), size = size_of(WORLD);
    for (unsigned seed = 1; seed <= 40; seed++)
        random_views(seed);
    interleaved_writes_are_aggregated();
    shared_pointer();
    representations();
    errors();
    return MPI_Finalize();
}
