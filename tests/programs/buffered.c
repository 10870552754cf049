/* Buffered sends, from each rank to the next. They are too large to leave before they are received. */
#include "check.h"

enum { BYTES = 1 << 20 };
static char out[BYTES], in[BYTES], room[2 * (BYTES + MPI_BSEND_OVERHEAD)];

static int send_to_next(MPI_Comm comm, char fill)
{
    memset(out, fill, BYTES);
    return MPI_Bsend(out, BYTES, MPI_CHAR, (rank_in(comm) + 1) % size_of(comm), 0, comm);
}

static void expect(MPI_Comm comm, char fill)
{
    MPI_Recv(in, BYTES, MPI_CHAR, MPI_ANY_SOURCE, 0, comm, MPI_STATUS_IGNORE);
    CHECK(in[0] == fill && in[BYTES - 1] == fill);
}

int main(void)
{
    MPI_Comm world = MPI_COMM_WORLD, other;
    MPI_Request flush;
    void *address;
    int size, flag;
    MPI_Init(NULL, NULL);
    MPI_Comm_set_errhandler(world, MPI_ERRORS_RETURN);
    CHECK_CLASS(send_to_next(world, 0), MPI_ERR_BUFFER);

    MPI_Buffer_attach(room, sizeof room);
    CHECK_CLASS(MPI_Buffer_attach(room, sizeof room), MPI_ERR_BUFFER);
    CHECK(send_to_next(world, 1) == MPI_SUCCESS && send_to_next(world, 2) == MPI_SUCCESS);
    CHECK_CLASS(send_to_next(world, 3), MPI_ERR_BUFFER);

    /* A communicator's buffer comes before the process's, which is full. */
    MPI_Comm_dup(world, &other);
    MPI_Comm_attach_buffer(other, MPI_BUFFER_AUTOMATIC, 0);
    for (char fill = 4; fill < 9; fill++)
        CHECK_EQ(send_to_next(other, fill), MPI_SUCCESS);
    MPI_Comm_iflush_buffer(other, &flush);
    MPI_Test(&flush, &flag, MPI_STATUS_IGNORE);
    CHECK(!flag);
    MPI_Barrier(world);
    for (char fill = 4; fill < 9; fill++)
        expect(other, fill);
    MPI_Wait(&flush, MPI_STATUS_IGNORE);
    MPI_Comm_free(&other);

    expect(world, 1);
    expect(world, 2);
    MPI_Buffer_flush();
    CHECK_EQ(send_to_next(world, 9), MPI_SUCCESS);
    expect(world, 9);
    MPI_Buffer_detach(&address, &size);
    CHECK(address == room && size == sizeof room);
    return MPI_Finalize();
}
