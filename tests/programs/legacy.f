! mpif.h in fixed form: sentinels, strings, indices, callbacks and
! the calls that MPI-3 removed.
      program legacy
      implicit none
      include 'mpif.h'
      integer e, me, n, x, y, key, comm, info, op, pair, pos, length
      integer reqs(2), status(MPI_STATUS_SIZE), at(2), data(4)
      integer(kind=MPI_ADDRESS_KIND) bound
      logical flag
      character*20 text
      external larger

      call mpi_init(e)
      call mpi_comm_rank(MPI_COMM_WORLD, me, e)
      call mpi_comm_size(MPI_COMM_WORLD, n, e)
      x = me
      call mpi_op_create(larger, .true., op, e)
      call mpi_allreduce(MPI_IN_PLACE, x, 1, MPI_INTEGER, op,
     &                   MPI_COMM_WORLD, e)
      if (x .ne. n - 1) error stop 'a reduction in place'

      reqs(1) = MPI_REQUEST_NULL
      call mpi_irecv(y, 1, MPI_INTEGER, 0, 7, MPI_COMM_SELF, reqs(2), e)
      data = [11, 12, 13, 14]
      call mpi_address(data(1), at(1), e)
      call mpi_address(data(3), at(2), e)
      call mpi_type_hindexed(1, [1], [at(2) - at(1)], MPI_INTEGER,
     &                       pair, e)
      call mpi_type_commit(pair, e)
      call mpi_send(data(1), 1, pair, 0, 7, MPI_COMM_SELF, e)
      call mpi_waitany(2, reqs, pos, status, e)
      if (pos .ne. 2 .or. y .ne. 13) error stop 'an index from one'
      if (status(MPI_TAG) .ne. 7) error stop 'a status'
      call mpi_waitall(2, reqs, MPI_STATUSES_IGNORE, e)
      if (any(MPI_STATUSES_IGNORE .ne. 0)) error stop 'ignored statuses'

      call mpi_info_create(info, e)
      call mpi_info_set(info, ' key ', ' a value  ', e)
      text = 'untouched'
      call mpi_info_get(info, 'other', 20, text, flag, e)
      if (flag .or. text .ne. 'untouched') error stop 'a missing key'
      length = 20
      call mpi_info_get_string(info, 'key', length, text, flag, e)
      if (text .ne. 'a value' .or. length .ne. 7) error stop 'a string'

      call mpi_comm_get_attr(MPI_COMM_WORLD, MPI_TAG_UB, bound, flag, e)
      if (bound .ne. huge(1)) error stop 'a predefined attribute'
      call mpi_keyval_create(MPI_DUP_FN, MPI_NULL_DELETE_FN, key, 0, e)
      call mpi_attr_put(MPI_COMM_WORLD, key, -5, e)
      call mpi_comm_dup(MPI_COMM_WORLD, comm, e)
      call mpi_comm_get_attr(comm, key, bound, flag, e)
      if (.not. flag .or. bound .ne. -5) error stop 'a copied attribute'

      call mpi_errhandler_set(comm, MPI_ERRORS_RETURN, e)
      call mpi_send(x, 1, MPI_INTEGER, n, 0, comm, e)
      if (e .eq. MPI_SUCCESS) error stop 'an error code'
      if (mpi_wtime() .le. 0) error stop 'a function'
      call mpi_finalize(e)
      end

      subroutine larger(from, into, n, datatype)
      implicit none
      include 'mpif.h'
      integer n, datatype, from(n), into(n)
      if (datatype .ne. MPI_INTEGER) error stop 'the datatype'
      into = max(from, into)
      end
