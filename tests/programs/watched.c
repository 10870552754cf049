/* Traffic for a memory checker: each buffer is on the heap, exactly as long as needed, and at first undefined. */
#include "check.h"

static int rank, size;

static void check_and_free(int *in, int words, int step, int first)
{
    for (int i = 0; i < words; i++)
        CHECK_EQ(in[i], first + i * step);
    free(in);
}

static void traffic(MPI_Comm comm, int words)
{
    int to = (rank + 1) % size, from = (rank + size - 1) % size;
    int *out = malloc(2 * words * sizeof *out), *in;
    for (int i = 0; i < 2 * words; i++)
        out[i] = i + rank;

    /* One way at a time, so that an idle sender can do a part of the copying. */
    for (int sender = 0; sender < size; sender++) {
        if (rank == sender)
            MPI_Send(out, words, MPI_INT, to, 0, comm);
        if (from == sender) {
            MPI_Recv(in = malloc(words * sizeof *in), words, MPI_INT, from, 0, comm, MPI_STATUS_IGNORE);
            check_and_free(in, words, 1, from);
        }
    }

    MPI_Datatype every_other;
    MPI_Request request;
    MPI_Type_vector(words, 1, 2, MPI_INT, &every_other);
    MPI_Type_commit(&every_other);
    MPI_Isend(out, 1, every_other, to, 0, comm, &request);
    MPI_Type_free(&every_other);
    MPI_Recv(in = malloc(words * sizeof *in), words, MPI_INT, from, 0, comm, MPI_STATUS_IGNORE);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    check_and_free(in, words, 2, from);

    MPI_Allreduce(out, in = malloc(words * sizeof *in), words, MPI_INT, MPI_SUM, comm);
    check_and_free(in, words, size, size * (size - 1) / 2);

    MPI_Win window;
    MPI_Win_create(out, words * sizeof *out, sizeof *out, MPI_INFO_NULL, comm, &window);
    MPI_Win_fence(0, window);
    MPI_Get(in = malloc(words * sizeof *in), words, MPI_INT, from, 0, words, MPI_INT, window);
    MPI_Win_fence(0, window);
    MPI_Win_free(&window);
    check_and_free(in, words, 1, from);
    free(out);
}

int main(void)
{
    MPI_Comm comm;
    MPI_Init(NULL, NULL);
    MPI_Comm_dup(MPI_COMM_WORLD, &comm);
    rank = rank_in(comm);
    size = size_of(comm);
    for (int words = 1; words < 400000; words = 8 * words + 1)
        traffic(comm, words);
    MPI_Comm_free(&comm);
    return MPI_Finalize();
}
