/* Times collective file access. Plain MPI: the same source is built against every implementation.
 *
 *   mpiexec -n N io FILE
 *
 * Each rank has 8 MiB, which is one run of the file or is dealt among the ranks in shorter runs. Prints the best
 * of several turns, in MB/s for all ranks together. The file stays in the page cache, so this times the library. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EACH = 1 << 20, TURNS = 5 };

static int rank, ranks;

static double timed(MPI_File file, double *data, int writes)
{
    MPI_Barrier(MPI_COMM_WORLD);
    double seconds = MPI_Wtime();
    if (writes)
        MPI_File_write_at_all(file, 0, data, EACH, MPI_DOUBLE, MPI_STATUS_IGNORE);
    else
        MPI_File_read_at_all(file, 0, data, EACH, MPI_DOUBLE, MPI_STATUS_IGNORE);
    seconds = MPI_Wtime() - seconds;
    MPI_Allreduce(MPI_IN_PLACE, &seconds, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
    return seconds;
}

static void measure(MPI_File file, int run, double *out, double *in)
{
    MPI_Datatype view;
    MPI_Type_vector(EACH / run, run, run * ranks, MPI_DOUBLE, &view);
    MPI_Type_commit(&view);
    MPI_File_set_view(file, (MPI_Offset)rank * run * sizeof *out, MPI_DOUBLE, view, "native", MPI_INFO_NULL);
    for (int i = 0; i < EACH; i++)
        out[i] = (double)i * ranks + rank + run, in[i] = 0;
    for (int writes = 1; writes >= 0; writes--) {
        double best = 1e9;
        for (int turn = 0; turn < TURNS; turn++) {
            double seconds = timed(file, writes ? out : in, writes);
            best = seconds < best ? seconds : best;
        }
        if (rank == 0)
            printf("%s:%zu %.0f\n", writes ? "write" : "read", run * sizeof *out, ranks * sizeof *out * EACH / best / 1e6);
    }
    fflush(stdout);
    if (memcmp(in, out, EACH * sizeof *in)) {
        fprintf(stderr, "io: wrong data on rank %d\n", rank);
        MPI_Abort(MPI_COMM_WORLD, 3);
    }
    MPI_Type_free(&view);
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    double *out = malloc(EACH * sizeof *out), *in = malloc(EACH * sizeof *in);
    if (argc != 2 || !out || !in) {
        fputs("usage: io FILE\n", stderr);
        MPI_Abort(MPI_COMM_WORLD, 2);
    }
    MPI_File file;
    MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL);
    int mode = MPI_MODE_RDWR | MPI_MODE_CREATE | MPI_MODE_EXCL | MPI_MODE_DELETE_ON_CLOSE;
    MPI_File_open(MPI_COMM_WORLD, argv[1], mode, MPI_INFO_NULL, &file);
    const int runs[] = {EACH, 8192, 512, 32, 1};
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++)
        measure(file, runs[i], out, in);
    MPI_File_close(&file);
    free(out);
    free(in);
    return MPI_Finalize();
}
