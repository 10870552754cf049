/*
 * Preloaded into a rank, this stands between the plug-in and libibverbs and makes the device worse, as FAULT says:
 *
 *   first, nth, every, random   registration fails for the local end of a remote read or write
 *   exposures                   registration fails for the remote end
 *   short                       the largest message is 8 KiB, and a longer one is a failure
 *   key                         a remote read names the wrong key
 *   astray                      connections lead nowhere
 *   pairs                       no queue pair can be made
 *   old                         the kernel does not copy registered pages on fork
 *
 * At exit it says how many faults it made, how many regions are still registered, and how often the completion
 * channel spoke.
 */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <infiniband/verbs.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#undef ibv_reg_mr
#undef ibv_query_port
#define NEXT(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

enum { SHORT_BYTES = 8 << 10 };

static int faults, regions, wakeups, is_used;
static int (*next_post)(struct ibv_qp *, struct ibv_send_wr *, struct ibv_send_wr **);

static int is(const char *fault)
{
    return strcmp(getenv("FAULT"), fault) == 0;
}

struct ibv_mr *ibv_reg_mr(struct ibv_pd *domain, void *start, size_t bytes, int access)
{
    static unsigned locals, seed = 1;
    int fails = 0;
    if (access & (IBV_ACCESS_REMOTE_READ | IBV_ACCESS_REMOTE_WRITE))
        fails = is("exposures");
    else if (locals++ > 0) /* The very first is the pool. */
        fails = is("every") || (is("first") && locals == 2) || (is("nth") && locals == 4) ||
                (is("random") && rand_r(&seed) % 2);
    faults += fails;
    errno = ENOMEM;
    struct ibv_mr *region = fails ? NULL : NEXT(ibv_reg_mr)(domain, start, bytes, access);
    regions += region != NULL;
    is_used = 1;
    return region;
}

int ibv_dereg_mr(struct ibv_mr *region)
{
    regions--;
    return NEXT(ibv_dereg_mr)(region);
}

int ibv_query_port(struct ibv_context *context, uint8_t port, struct _compat_ibv_port_attr *state)
{
    int status = NEXT(ibv_query_port)(context, port, state);
    if (is("short"))
        ((struct ibv_port_attr *)state)->max_msg_sz = SHORT_BYTES;
    return status;
}

static int post(struct ibv_qp *pair, struct ibv_send_wr *work, struct ibv_send_wr **bad)
{
    if (is("short") && work->num_sge > 0 && work->sg_list->length > SHORT_BYTES)
        abort();
    if (is("key") && work->opcode == IBV_WR_RDMA_READ)
        work->wr.rdma.rkey ^= 0x55;
    return next_post(pair, work, bad);
}

struct ibv_qp *ibv_create_qp(struct ibv_pd *domain, struct ibv_qp_init_attr *wishes)
{
    if (!next_post)
        next_post = domain->context->ops.post_send;
    domain->context->ops.post_send = post;
    errno = ENOMEM;
    return is("pairs") ? NULL : NEXT(ibv_create_qp)(domain, wishes);
}

int ibv_modify_qp(struct ibv_qp *pair, struct ibv_qp_attr *terms, int mask)
{
    if (is("astray")) {
        terms->dest_qp_num = 0xfffff0;
        terms->timeout = 12;
    }
    return NEXT(ibv_modify_qp)(pair, terms, mask);
}

void ibv_ack_cq_events(struct ibv_cq *queue, unsigned count)
{
    wakeups += count;
    NEXT(ibv_ack_cq_events)(queue, count);
}

enum ibv_fork_status ibv_is_fork_initialized(void)
{
    return is("old") ? IBV_FORK_DISABLED : NEXT(ibv_is_fork_initialized)();
}

__attribute__((destructor)) static void report(void)
{
    if (is_used)
        fprintf(stderr, "device faults=%d regions=%d wakeups=%d\n", faults, regions, wakeups);
}
