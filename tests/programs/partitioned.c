/* Partitioned operations pair up in the order in which they were made, apart from ordinary messages. */
#include "check.h"

enum { PARTS = 4, EACH = 5000, TAG = 3 };
static int out[2][PARTS * EACH], in[2][PARTS * EACH];

int main(void)
{
    MPI_Comm world = MPI_COMM_WORLD;
    MPI_Request sends[2], receives[2];
    MPI_Status statuses[2];
    int flag, plain;
    MPI_Init(NULL, NULL);
    MPI_Comm_set_errhandler(world, MPI_ERRORS_RETURN);
    int me = rank_in(world), size = size_of(world), left = (me + size - 1) % size, right = (me + 1) % size;
    for (int k = 0; k < 2; k++) {
        MPI_Psend_init(out[k], PARTS, EACH, MPI_INT, right, TAG, world, MPI_INFO_NULL, &sends[k]);
        MPI_Precv_init(in[k], 2, 2 * EACH, MPI_INT, left, TAG, world, MPI_INFO_NULL, &receives[k]);
    }
    CHECK_CLASS(MPI_Pready(0, sends[0]), MPI_ERR_REQUEST);
    for (int round = 0; round < 3; round++) {
        MPI_Startall(2, receives);
        MPI_Startall(2, sends);
        MPI_Sendrecv(&me, 1, MPI_INT, right, TAG, &plain, 1, MPI_INT, left, TAG, world, MPI_STATUS_IGNORE);
        CHECK_EQ(plain, left);
        for (int i = 0; i < PARTS * EACH; i++)
            out[0][i] = i + round + me, out[1][i] = -out[0][i];
        MPI_Pready_range(0, PARTS - 1, sends[1]);
        MPI_Pready_list(3, (int[]){3, 0, 2}, sends[0]);
        CHECK_CLASS(MPI_Pready(3, sends[0]), MPI_ERR_ARG);
        CHECK_CLASS(MPI_Pready(PARTS, sends[0]), MPI_ERR_ARG);
        MPI_Test(&sends[0], &flag, MPI_STATUS_IGNORE);
        CHECK(!flag);
        do MPI_Parrived(receives[1], 1, &flag); while (!flag);
        MPI_Pready(1, sends[0]);
        MPI_Waitall(2, sends, MPI_STATUSES_IGNORE);
        MPI_Waitall(2, receives, statuses);
        CHECK(statuses[0].MPI_SOURCE == left && statuses[0].MPI_TAG == TAG);
        for (int i = 0; i < PARTS * EACH; i++)
            CHECK(in[0][i] == i + round + left && in[1][i] == -in[0][i]);
    }
    for (int k = 0; k < 2; k++)
        MPI_Request_free(&sends[k]), MPI_Request_free(&receives[k]);
    return MPI_Finalize();
}
