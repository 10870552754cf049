/* Two messages of more than 2 GiB. Only scattered bytes are marked, so the sender's buffer takes little memory. */
#include "process.h"

static const MPI_Count BYTES = (1LL << 31) + 4000, STRIDE = 1000003;

static unsigned char *buffer;

static unsigned char mark(MPI_Count at, int message)
{
    return 1 + (at + message) % 251;
}

/* The marks count back from the last byte. */
static void write_marks(int message)
{
    for (MPI_Count at = BYTES - 1; at >= 0; at -= STRIDE)
        buffer[at] = mark(at, message);
}

static void check_arrival(int message, MPI_Status *status)
{
    for (MPI_Count at = BYTES - 1; at >= 0; at -= STRIDE)
        CHECK_EQ(buffer[at], mark(at, message));
    int count;
    MPI_Count large;
    MPI_Get_count(status, MPI_INT, &count);
    CHECK_EQ(count, BYTES / sizeof(int));
    MPI_Get_count(status, MPI_BYTE, &count);
    CHECK_EQ(count, MPI_UNDEFINED);
    MPI_Get_elements(status, MPI_BYTE, &count);
    CHECK_EQ(count, MPI_UNDEFINED);
    MPI_Get_count_c(status, MPI_BYTE, &large);
    CHECK_EQ(large, BYTES);
}

int main(void)
{
    MPI_Init(NULL, NULL);
    buffer = fresh_pages(BYTES);
    if (rank_in(MPI_COMM_WORLD) == 0) {
        write_marks(0);
        MPI_Send(buffer, BYTES / sizeof(int), MPI_INT, 1, 0, MPI_COMM_WORLD);
        write_marks(1);
        MPI_Send_c(buffer, BYTES, MPI_BYTE, 1, 0, MPI_COMM_WORLD);
    } else {
        MPI_Status status;
        madvise(buffer, BYTES, MADV_HUGEPAGE);
        MPI_Recv(buffer, BYTES / sizeof(int), MPI_INT, 0, 0, MPI_COMM_WORLD, &status);
        check_arrival(0, &status);
        MPI_Recv_c(buffer, BYTES, MPI_BYTE, 0, 0, MPI_COMM_WORLD, &status);
        check_arrival(1, &status);
    }
    return MPI_Finalize();
}
