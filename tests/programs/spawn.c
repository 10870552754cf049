/* Jobs that meet: by spawning, through a published port, and over a socket. The program spawns itself. */
#include "check.h"
#include <arpa/inet.h>
#include <unistd.h>

#define WORLD MPI_COMM_WORLD
#define SELF MPI_COMM_SELF
#define NO_INFO MPI_INFO_NULL
enum { CHILDREN = 3, LONG_MESSAGE = 100000 };

/* Uses an intercommunicator for a merge, a long collective and a window. */
static void converse(MPI_Comm inter, int high)
{
    static int ones[LONG_MESSAGE];
    int remote, total = 0;
    MPI_Comm all;
    MPI_Win win;
    MPI_Comm_remote_size(inter, &remote);
    MPI_Intercomm_merge(inter, high, &all);
    CHECK_EQ(rank_in(all), rank_in(inter) + high * remote);
    for (int i = 0; i < LONG_MESSAGE; i++) ones[i] = 1;
    MPI_Allreduce(MPI_IN_PLACE, ones, LONG_MESSAGE, MPI_INT, MPI_SUM, all);
    CHECK_EQ(ones[LONG_MESSAGE - 1], size_of(inter) + remote);
    MPI_Win_create(&total, sizeof total, 1, NO_INFO, all, &win);
    MPI_Win_fence(0, win);
    MPI_Accumulate(ones, 1, MPI_INT, 0, 0, 1, MPI_INT, MPI_SUM, win);
    MPI_Win_fence(0, win);
    MPI_Win_free(&win);
    CHECK_EQ(total, rank_in(all) ? 0 : ones[0] * ones[0]);
    MPI_Comm_free(&all);
}

/* The leaders connect a socket on loopback, and can still use it after the join. */
static void join(MPI_Comm inter, int is_child)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    char word = 'x';
    MPI_Comm joined;
    if (is_child) {
        MPI_Recv(&address, length, MPI_BYTE, 0, 0, inter, MPI_STATUS_IGNORE);
        CHECK_EQ(connect(fd, (void *)&address, length), 0);
    } else {
        CHECK(!bind(fd, (void *)&address, length) && !listen(fd, 1) && !getsockname(fd, (void *)&address, &length));
        MPI_Send(&address, length, MPI_BYTE, 0, 0, inter);
        fd = accept(fd, NULL, NULL);
    }
    MPI_Comm_join(fd, &joined);
    CHECK_EQ(is_child ? write(fd, "y", 1) : read(fd, &word, 1), 1);
    CHECK_EQ(word, is_child ? 'x' : 'y');
    converse(joined, is_child);
    MPI_Comm_disconnect(&joined);
}

static void child(MPI_Comm parent, const char *argument)
{
    char port[MPI_MAX_PORT_NAME];
    MPI_Comm comm;
    CHECK(size_of(WORLD) == CHILDREN && !strcmp(argument, "two words"));
    /* Only the first parent knows us so far; this introduces its fellows. */
    MPI_Intercomm_create(WORLD, 0, parent, 0, 1, &comm);
    converse(comm, 1);
    if (rank_in(WORLD) == 0) join(parent, 1);
    MPI_Comm_disconnect(&parent);
    MPI_Comm_get_parent(&parent);
    CHECK(parent == MPI_COMM_NULL);

    MPI_Lookup_name("green room", NO_INFO, port);
    MPI_Comm_connect(port, NO_INFO, CHILDREN - 1, WORLD, &comm);
    converse(comm, 1);
}

static void mistakes(const char *closed_port)
{
    char port[MPI_MAX_PORT_NAME];
    int code = MPI_SUCCESS;
    MPI_Comm comm;
    MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN);
    CHECK_CLASS(MPI_Comm_spawn("./absent", MPI_ARGV_NULL, 1, NO_INFO, 0, WORLD, &comm, &code), MPI_ERR_SPAWN);
    CHECK(rank_in(WORLD) > 0 || code == MPI_ERR_SPAWN);
    CHECK_CLASS(MPI_Comm_connect("no port", NO_INFO, 0, WORLD, &comm), MPI_ERR_PORT);
    CHECK_CLASS(MPI_Comm_accept(closed_port, NO_INFO, 0, WORLD, &comm), MPI_ERR_PORT);
    CHECK_CLASS(MPI_Lookup_name("green room", NO_INFO, port), MPI_ERR_NAME);
}

static void parent(char *program)
{
    char port[MPI_MAX_PORT_NAME] = "", *arguments[] = {"two words", NULL};
    int is_first = rank_in(WORLD) == 0;
    MPI_Comm children = MPI_COMM_NULL, comm;
    if (is_first) {
        MPI_Open_port(NO_INFO, port);
        MPI_Publish_name("green room", NO_INFO, port);
        MPI_Comm_spawn(program, arguments, CHILDREN, NO_INFO, 0, SELF, &children, MPI_ERRCODES_IGNORE);
    }
    MPI_Intercomm_create(WORLD, 0, children, 0, 1, &comm);
    converse(comm, 0);
    if (is_first) join(children, 0), MPI_Comm_disconnect(&children);

    /* This one is never disconnected, so finalize waits for the children. */
    MPI_Comm_accept(port, NO_INFO, 0, WORLD, &comm);
    converse(comm, 0);
    if (is_first) MPI_Unpublish_name("green room", NO_INFO, port), MPI_Close_port(port);
    mistakes(port);
}

int main(int argc, char **argv)
{
    MPI_Comm spawner;
    MPI_Init(&argc, &argv);
    MPI_Comm_get_parent(&spawner);
    if (spawner == MPI_COMM_NULL) parent(argv[0]);
    else child(spawner, argv[1]);
    return MPI_Finalize();
}
