/* The semantics of point-to-point communication, round a ring of any size. */
#include "check.h"

#define WORLD MPI_COMM_WORLD
static int me, left, right;

static int count_in(const MPI_Status *status, MPI_Datatype type)
{
    int count;
    MPI_Get_count(status, type, &count);
    return count;
}

static void every_mode_and_size(void)
{
    typedef int start(const void *, int, MPI_Datatype, int, int, MPI_Comm, MPI_Request *);
    start *modes[] = {MPI_Isend, MPI_Issend, MPI_Irsend, MPI_Ibsend};
    int sizes[] = {0, 1, 9, 1000, 4097, 16385, 300001}, size;
    void *detached;
    MPI_Buffer_attach(MPI_BUFFER_AUTOMATIC, 0);
    for (int mode = 0; mode < LENGTH(modes); mode++) {
        for (int nth = 0; nth < LENGTH(sizes); nth++) {
            int n = sizes[nth], *out = calloc(n + 1, sizeof(int)), *in = calloc(n + 1, sizeof(int));
            MPI_Request requests[2];
            MPI_Status statuses[2];
            for (int i = 0; i < n; i++)
                out[i] = i + me;
            MPI_Irecv(in, n + 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &requests[0]);
            MPI_Barrier(WORLD);
            modes[mode](out, n, MPI_INT, right, n, WORLD, &requests[1]);
            MPI_Waitall(2, requests, statuses);
            CHECK(requests[0] == MPI_REQUEST_NULL && requests[1] == MPI_REQUEST_NULL);
            CHECK(statuses[0].MPI_SOURCE == left && statuses[0].MPI_TAG == n);
            CHECK_EQ(count_in(&statuses[0], MPI_INT), n);
            CHECK_EQ(count_in(&statuses[0], MPI_DOUBLE), n % 2 ? MPI_UNDEFINED : n / 2);
            for (int i = 0; i <= n; i++)
                CHECK_EQ(in[i], i < n ? i + left : 0);
            free(out), free(in);
        }
    }
    MPI_Buffer_detach(&detached, &size);
    CHECK(detached == MPI_BUFFER_AUTOMATIC);
}

static void order_and_probes(void)
{
    int value, flag;
    MPI_Status status;
    MPI_Message first;
    for (value = 0; value < 100; value++)
        MPI_Send(&value, 1, MPI_INT, right, value % 3, WORLD);
    MPI_Probe(left, 2, WORLD, &status);
    CHECK_EQ(count_in(&status, MPI_BYTE), sizeof(int));
    MPI_Mprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, WORLD, &first, &status);
    for (int i = 1; i < 100; i++) {
        MPI_Recv(&value, 1, MPI_INT, left, i % 2 ? MPI_ANY_TAG : i % 3, WORLD, &status);
        CHECK(value == i && status.MPI_TAG == i % 3);
    }
    MPI_Mrecv(&value, 1, MPI_INT, &first, MPI_STATUS_IGNORE);
    CHECK(value == 0 && first == MPI_MESSAGE_NULL);
    MPI_Iprobe(left, MPI_ANY_TAG, WORLD, &flag, &status);
    CHECK(!flag);
}

static void nobody(void)
{
    int value = 7, flag;
    MPI_Status status = {.MPI_ERROR = 99};
    MPI_Message message;
    MPI_Sendrecv_replace(&value, 1, MPI_INT, MPI_PROC_NULL, 0, MPI_PROC_NULL, 0, WORLD, &status);
    CHECK(value == 7 && status.MPI_SOURCE == MPI_PROC_NULL && status.MPI_TAG == MPI_ANY_TAG);
    CHECK(count_in(&status, MPI_INT) == 0 && status.MPI_ERROR == 99);
    MPI_Improbe(MPI_PROC_NULL, 0, WORLD, &flag, &message, &status);
    CHECK(flag && message == MPI_MESSAGE_NO_PROC);
    MPI_Mrecv(&value, 1, MPI_INT, &message, &status);
    CHECK(message == MPI_MESSAGE_NULL && status.MPI_SOURCE == MPI_PROC_NULL);
}

static void exchanges(void)
{
    int value = me, other = -1;
    MPI_Request request;
    MPI_Sendrecv_replace(&value, 1, MPI_INT, right, 0, left, 0, WORLD, MPI_STATUS_IGNORE);
    CHECK_EQ(value, left);
    MPI_Isendrecv_replace(&value, 1, MPI_INT, left, 1, right, 1, WORLD, &request);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    CHECK_EQ(value, me);
    MPI_Sendrecv_c(&value, 1, MPI_INT, right, 2, &other, 1, MPI_INT, left, 2, WORLD, MPI_STATUS_IGNORE);
    CHECK_EQ(other, left);
}

static void persistent_and_the_families(void)
{
    int out, in, index, flag, count, indices[3];
    MPI_Request requests[3] = {MPI_REQUEST_NULL};
    MPI_Status statuses[3];
    MPI_Recv_init(&in, 1, MPI_INT, left, 5, WORLD, &requests[1]);
    MPI_Ssend_init(&out, 1, MPI_INT, right, 5, WORLD, &requests[2]);
    for (int round = 0; round < 6; round++) {
        out = 10 * round + me;
        MPI_Startall(2, &requests[1]);
        switch (round) {
        case 0: do MPI_Waitany(3, requests, &index, statuses); while (index != MPI_UNDEFINED); break;
        case 1: do MPI_Waitsome(3, requests, &count, indices, statuses); while (count != MPI_UNDEFINED); break;
        case 2: do MPI_Testsome(3, requests, &count, indices, statuses); while (count != MPI_UNDEFINED); break;
        case 3: do MPI_Testany(3, requests, &index, &flag, statuses); while (!flag || index != MPI_UNDEFINED); break;
        case 4: do MPI_Testall(3, requests, &flag, MPI_STATUSES_IGNORE); while (!flag); break;
        default:
            do MPI_Request_get_status_all(3, requests, &flag, statuses); while (!flag);
            CHECK(statuses[0].MPI_SOURCE == MPI_ANY_SOURCE && statuses[1].MPI_SOURCE == left);
            MPI_Waitall(3, requests, statuses);
            CHECK_EQ(statuses[1].MPI_TAG, 5);
        }
        CHECK(in == 10 * round + left && requests[1] != MPI_REQUEST_NULL);
    }
    MPI_Request_free(&requests[1]);
    MPI_Request_free(&requests[2]);
    CHECK(requests[1] == MPI_REQUEST_NULL);
}

static void cancelling(void)
{
    int value = -1, flag;
    MPI_Request request;
    MPI_Status status;
    MPI_Irecv(&value, 1, MPI_INT, left, 6, WORLD, &request);
    MPI_Cancel(&request);
    MPI_Wait(&request, &status);
    MPI_Test_cancelled(&status, &flag);
    CHECK(flag);
    MPI_Barrier(WORLD);
    MPI_Sendrecv(&me, 1, MPI_INT, right, 6, &value, 1, MPI_INT, left, 6, WORLD, &status);
    MPI_Test_cancelled(&status, &flag);
    CHECK(!flag && value == left);
}

int main(int argc, char **argv)
{
    void (*parts[])(void) = {every_mode_and_size, order_and_probes, nobody, exchanges, persistent_and_the_families, cancelling};
    MPI_Init(&argc, &argv);
    me = rank_in(WORLD);
    left = (me + size_of(WORLD) - 1) % size_of(WORLD);
    right = (me + 1) % size_of(WORLD);
    for (int i = 0; i < LENGTH(parts); i++) {
        parts[i]();
        MPI_Barrier(WORLD);
    }
    return MPI_Finalize();
}
