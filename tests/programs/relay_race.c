/* Two ranks bounce argv[1] messages of changing sizes and check every word. Now and then one dawdles for long enough
 * that the other falls asleep, which is when a missing memory barrier loses a message. With a second
 * argument, rank 1 crashes at the end. */
#include <unistd.h>

#include "check.h"

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    int rank = rank_in(MPI_COMM_WORLD);
    long messages = atol(argv[1]), words[40];
    for (long message = 0; message < messages; message++) {
        int count = message % 7 ? 1 + message % 4 : 1 + message % LENGTH(words), received;
        if (message % 2 == rank) {
            for (int i = 0; i < count; i++) words[i] = message * 41 + i;
            if (message % 20001 == 0) usleep(1900 + message % 300);
            MPI_Send(words, count, MPI_LONG, 1 - rank, 0, MPI_COMM_WORLD);
        } else {
            MPI_Status status;
            MPI_Recv(words, LENGTH(words), MPI_LONG, 1 - rank, 0, MPI_COMM_WORLD, &status);
            MPI_Get_count(&status, MPI_LONG, &received);
            CHECK_EQ(received, count);
            for (int i = 0; i < count; i++) CHECK_EQ(words[i], message * 41 + i);
        }
    }
    if (argc > 2 && rank == 1) abort();
    return MPI_Finalize();
}
