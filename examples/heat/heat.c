/* The heat equation on a square with cold edges. Each rank has a band of rows, and updates its interior while
 * the halos travel. A sine bump keeps its shape and decays at a known rate, which checks the answer.
 *
 *     mpicc -O3 heat.c -lm -o heat && mpiexec -n 4 ./heat
 */
#include <math.h>
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 512, WIDTH = SIDE + 2, STEPS = 100 };
static const double RATE = 0.2;

typedef double Row[WIDTH];

static double bump(int row, int column)
{
    return sin(M_PI * row / (SIDE + 1)) * sin(M_PI * column / (SIDE + 1));
}

static void relax(Row next, const Row above, const Row row, const Row below)
{
    for (int j = 1; j < WIDTH - 1; j++)
        next[j] = row[j] + RATE * (above[j] + below[j] + row[j - 1] + row[j + 1] - 4 * row[j]);
}

int main(int argc, char **argv)
{
    int rank, size;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int up = rank > 0 ? rank - 1 : MPI_PROC_NULL, down = rank < size - 1 ? rank + 1 : MPI_PROC_NULL;
    int first = SIDE * rank / size, last = SIDE * (rank + 1) / size - first - 1;
    Row *band = calloc(last + 1, sizeof(Row)), *next = calloc(last + 1, sizeof(Row)), top = {0}, bottom = {0};
    if (last < 1 || !band || !next) {
        fputs("each rank needs two rows, and memory for them\n", stderr);
        MPI_Abort(MPI_COMM_WORLD, 1);
    }
    for (int i = 0; i <= last; i++)
        for (int j = 0; j < WIDTH; j++)
            band[i][j] = next[i][j] = bump(first + i + 1, j);

    double start = MPI_Wtime();
    for (int step = 0; step < STEPS; step++) {
        MPI_Request requests[4];
        MPI_Status statuses[4];
        MPI_Irecv(top, WIDTH, MPI_DOUBLE, up, 0, MPI_COMM_WORLD, &requests[0]);
        MPI_Irecv(bottom, WIDTH, MPI_DOUBLE, down, 0, MPI_COMM_WORLD, &requests[1]);
        MPI_Isend(band[0], WIDTH, MPI_DOUBLE, up, 0, MPI_COMM_WORLD, &requests[2]);
        MPI_Isend(band[last], WIDTH, MPI_DOUBLE, down, 0, MPI_COMM_WORLD, &requests[3]);
        for (int i = 1; i < last; i++)
            relax(next[i], band[i - 1], band[i], band[i + 1]);
        MPI_Waitall(4, requests, statuses);
        relax(next[0], top, band[0], band[1]);
        relax(next[last], band[last - 1], band[last], bottom);
        Row *previous = band;
        band = next;
        next = previous;
    }
    double seconds = MPI_Wtime() - start;

    double decay = pow(1 - 8 * RATE * pow(sin(M_PI / 2 / (SIDE + 1)), 2), STEPS), error = 0;
    for (int i = 0; i <= last; i++)
        for (int j = 0; j < WIDTH; j++)
            error = fmax(error, fabs(band[i][j] - decay * bump(first + i + 1, j)));
    MPI_Allreduce(MPI_IN_PLACE, &error, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
    if (!(error < 1e-12)) {
        fprintf(stderr, "the error is %g\n", error);
        MPI_Abort(MPI_COMM_WORLD, 1);
    }
    if (rank == 0)
        printf("%d steps in %.5f s, and the answer is right\n", STEPS, seconds);
    free(band);
    free(next);
    return MPI_Finalize();
}
