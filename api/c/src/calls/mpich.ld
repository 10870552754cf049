EXTERN(tutti_constants_mpich) tutti_constants = tutti_constants_mpich;
EXTERN(PMPII_Keyval_set_proxy) MPII_Keyval_set_proxy = PMPII_Keyval_set_proxy;
EXTERN(MPIR_Dup_fn)
EXTERN(PMPIX_Comm_create_errhandler_x) MPIX_Comm_create_errhandler_x = PMPIX_Comm_create_errhandler_x;
EXTERN(PMPIX_File_create_errhandler_x) MPIX_File_create_errhandler_x = PMPIX_File_create_errhandler_x;
EXTERN(PMPIX_Fortran_after) MPIX_Fortran_after = PMPIX_Fortran_after;
EXTERN(PMPIX_Fortran_comm_get_attr) MPIX_Fortran_comm_get_attr = PMPIX_Fortran_comm_get_attr;
EXTERN(PMPIX_Fortran_comm_set_attr) MPIX_Fortran_comm_set_attr = PMPIX_Fortran_comm_set_attr;
EXTERN(PMPIX_Fortran_create_keyval) MPIX_Fortran_create_keyval = PMPIX_Fortran_create_keyval;
EXTERN(PMPIX_Fortran_refuse_buffer) MPIX_Fortran_refuse_buffer = PMPIX_Fortran_refuse_buffer;
EXTERN(PMPIX_Fortran_type_get_attr) MPIX_Fortran_type_get_attr = PMPIX_Fortran_type_get_attr;
EXTERN(PMPIX_Fortran_type_set_attr) MPIX_Fortran_type_set_attr = PMPIX_Fortran_type_set_attr;
EXTERN(PMPIX_Fortran_win_get_attr) MPIX_Fortran_win_get_attr = PMPIX_Fortran_win_get_attr;
EXTERN(PMPIX_Fortran_win_set_attr) MPIX_Fortran_win_set_attr = PMPIX_Fortran_win_set_attr;
EXTERN(PMPIX_Irecv_enqueue) MPIX_Irecv_enqueue = PMPIX_Irecv_enqueue;
EXTERN(PMPIX_Isend_enqueue) MPIX_Isend_enqueue = PMPIX_Isend_enqueue;
EXTERN(PMPIX_Op_create_x) MPIX_Op_create_x = PMPIX_Op_create_x;
EXTERN(PMPIX_Waitall_enqueue) MPIX_Waitall_enqueue = PMPIX_Waitall_enqueue;
EXTERN(PMPIX_Win_create_errhandler_x) MPIX_Win_create_errhandler_x = PMPIX_Win_create_errhandler_x;
EXTERN(PMPI_Abi_get_fortran_booleans) MPI_Abi_get_fortran_booleans = PMPI_Abi_get_fortran_booleans;
EXTERN(PMPI_Abi_get_fortran_info) MPI_Abi_get_fortran_info = PMPI_Abi_get_fortran_info;
EXTERN(PMPI_Abi_get_info) MPI_Abi_get_info = PMPI_Abi_get_info;
EXTERN(PMPI_Abi_get_version) MPI_Abi_get_version = PMPI_Abi_get_version;
EXTERN(PMPI_Abi_set_fortran_booleans) MPI_Abi_set_fortran_booleans = PMPI_Abi_set_fortran_booleans;
EXTERN(PMPI_Abi_set_fortran_info) MPI_Abi_set_fortran_info = PMPI_Abi_set_fortran_info;
EXTERN(PMPI_Abort) MPI_Abort = PMPI_Abort;
EXTERN(PMPI_Accumulate) MPI_Accumulate = PMPI_Accumulate;
EXTERN(PMPI_Accumulate_c) MPI_Accumulate_c = PMPI_Accumulate_c;
EXTERN(PMPI_Add_error_class) MPI_Add_error_class = PMPI_Add_error_class;
EXTERN(PMPI_Add_error_code) MPI_Add_error_code = PMPI_Add_error_code;
EXTERN(PMPI_Add_error_string) MPI_Add_error_string = PMPI_Add_error_string;
EXTERN(PMPI_Address) MPI_Address = PMPI_Address;
EXTERN(PMPI_Aint_add) MPI_Aint_add = PMPI_Aint_add;
EXTERN(PMPI_Aint_diff) MPI_Aint_diff = PMPI_Aint_diff;
EXTERN(PMPI_Allgather) MPI_Allgather = PMPI_Allgather;
EXTERN(PMPI_Allgather_c) MPI_Allgather_c = PMPI_Allgather_c;
EXTERN(PMPI_Allgather_init) MPI_Allgather_init = PMPI_Allgather_init;
EXTERN(PMPI_Allgather_init_c) MPI_Allgather_init_c = PMPI_Allgather_init_c;
EXTERN(PMPI_Allgatherv) MPI_Allgatherv = PMPI_Allgatherv;
EXTERN(PMPI_Allgatherv_c) MPI_Allgatherv_c = PMPI_Allgatherv_c;
EXTERN(PMPI_Allgatherv_init) MPI_Allgatherv_init = PMPI_Allgatherv_init;
EXTERN(PMPI_Allgatherv_init_c) MPI_Allgatherv_init_c = PMPI_Allgatherv_init_c;
EXTERN(PMPI_Alloc_mem) MPI_Alloc_mem = PMPI_Alloc_mem;
EXTERN(PMPI_Allreduce) MPI_Allreduce = PMPI_Allreduce;
EXTERN(PMPI_Allreduce_c) MPI_Allreduce_c = PMPI_Allreduce_c;
EXTERN(PMPI_Allreduce_init) MPI_Allreduce_init = PMPI_Allreduce_init;
EXTERN(PMPI_Allreduce_init_c) MPI_Allreduce_init_c = PMPI_Allreduce_init_c;
EXTERN(PMPI_Alltoall) MPI_Alltoall = PMPI_Alltoall;
EXTERN(PMPI_Alltoall_c) MPI_Alltoall_c = PMPI_Alltoall_c;
EXTERN(PMPI_Alltoall_init) MPI_Alltoall_init = PMPI_Alltoall_init;
EXTERN(PMPI_Alltoall_init_c) MPI_Alltoall_init_c = PMPI_Alltoall_init_c;
EXTERN(PMPI_Alltoallv) MPI_Alltoallv = PMPI_Alltoallv;
EXTERN(PMPI_Alltoallv_c) MPI_Alltoallv_c = PMPI_Alltoallv_c;
EXTERN(PMPI_Alltoallv_init) MPI_Alltoallv_init = PMPI_Alltoallv_init;
EXTERN(PMPI_Alltoallv_init_c) MPI_Alltoallv_init_c = PMPI_Alltoallv_init_c;
EXTERN(PMPI_Alltoallw) MPI_Alltoallw = PMPI_Alltoallw;
EXTERN(PMPI_Alltoallw_c) MPI_Alltoallw_c = PMPI_Alltoallw_c;
EXTERN(PMPI_Alltoallw_init) MPI_Alltoallw_init = PMPI_Alltoallw_init;
EXTERN(PMPI_Alltoallw_init_c) MPI_Alltoallw_init_c = PMPI_Alltoallw_init_c;
EXTERN(PMPI_Attr_delete) MPI_Attr_delete = PMPI_Attr_delete;
EXTERN(PMPI_Attr_get) MPI_Attr_get = PMPI_Attr_get;
EXTERN(PMPI_Attr_put) MPI_Attr_put = PMPI_Attr_put;
EXTERN(PMPI_Barrier) MPI_Barrier = PMPI_Barrier;
EXTERN(PMPI_Barrier_init) MPI_Barrier_init = PMPI_Barrier_init;
EXTERN(PMPI_Bcast) MPI_Bcast = PMPI_Bcast;
EXTERN(PMPI_Bcast_c) MPI_Bcast_c = PMPI_Bcast_c;
EXTERN(PMPI_Bcast_init) MPI_Bcast_init = PMPI_Bcast_init;
EXTERN(PMPI_Bcast_init_c) MPI_Bcast_init_c = PMPI_Bcast_init_c;
EXTERN(PMPI_Bsend) MPI_Bsend = PMPI_Bsend;
EXTERN(PMPI_Bsend_c) MPI_Bsend_c = PMPI_Bsend_c;
EXTERN(PMPI_Bsend_init) MPI_Bsend_init = PMPI_Bsend_init;
EXTERN(PMPI_Bsend_init_c) MPI_Bsend_init_c = PMPI_Bsend_init_c;
EXTERN(PMPI_Buffer_attach) MPI_Buffer_attach = PMPI_Buffer_attach;
EXTERN(PMPI_Buffer_attach_c) MPI_Buffer_attach_c = PMPI_Buffer_attach_c;
EXTERN(PMPI_Buffer_detach) MPI_Buffer_detach = PMPI_Buffer_detach;
EXTERN(PMPI_Buffer_detach_c) MPI_Buffer_detach_c = PMPI_Buffer_detach_c;
EXTERN(PMPI_Buffer_flush) MPI_Buffer_flush = PMPI_Buffer_flush;
EXTERN(PMPI_Buffer_iflush) MPI_Buffer_iflush = PMPI_Buffer_iflush;
EXTERN(PMPI_Cancel) MPI_Cancel = PMPI_Cancel;
EXTERN(PMPI_Cart_coords) MPI_Cart_coords = PMPI_Cart_coords;
EXTERN(PMPI_Cart_create) MPI_Cart_create = PMPI_Cart_create;
EXTERN(PMPI_Cart_get) MPI_Cart_get = PMPI_Cart_get;
EXTERN(PMPI_Cart_map) MPI_Cart_map = PMPI_Cart_map;
EXTERN(PMPI_Cart_rank) MPI_Cart_rank = PMPI_Cart_rank;
EXTERN(PMPI_Cart_shift) MPI_Cart_shift = PMPI_Cart_shift;
EXTERN(PMPI_Cart_sub) MPI_Cart_sub = PMPI_Cart_sub;
EXTERN(PMPI_Cartdim_get) MPI_Cartdim_get = PMPI_Cartdim_get;
EXTERN(PMPI_Close_port) MPI_Close_port = PMPI_Close_port;
EXTERN(PMPI_Comm_accept) MPI_Comm_accept = PMPI_Comm_accept;
EXTERN(PMPI_Comm_attach_buffer) MPI_Comm_attach_buffer = PMPI_Comm_attach_buffer;
EXTERN(PMPI_Comm_attach_buffer_c) MPI_Comm_attach_buffer_c = PMPI_Comm_attach_buffer_c;
EXTERN(PMPI_Comm_c2f) MPI_Comm_c2f = PMPI_Comm_c2f;
EXTERN(PMPI_Comm_call_errhandler) MPI_Comm_call_errhandler = PMPI_Comm_call_errhandler;
EXTERN(PMPI_Comm_compare) MPI_Comm_compare = PMPI_Comm_compare;
EXTERN(PMPI_Comm_connect) MPI_Comm_connect = PMPI_Comm_connect;
EXTERN(PMPI_Comm_create) MPI_Comm_create = PMPI_Comm_create;
EXTERN(PMPI_Comm_create_errhandler) MPI_Comm_create_errhandler = PMPI_Comm_create_errhandler;
EXTERN(PMPI_Comm_create_from_group) MPI_Comm_create_from_group = PMPI_Comm_create_from_group;
EXTERN(PMPI_Comm_create_group) MPI_Comm_create_group = PMPI_Comm_create_group;
EXTERN(PMPI_Comm_create_keyval) MPI_Comm_create_keyval = PMPI_Comm_create_keyval;
EXTERN(PMPI_Comm_delete_attr) MPI_Comm_delete_attr = PMPI_Comm_delete_attr;
EXTERN(PMPI_Comm_detach_buffer) MPI_Comm_detach_buffer = PMPI_Comm_detach_buffer;
EXTERN(PMPI_Comm_detach_buffer_c) MPI_Comm_detach_buffer_c = PMPI_Comm_detach_buffer_c;
EXTERN(PMPI_Comm_disconnect) MPI_Comm_disconnect = PMPI_Comm_disconnect;
EXTERN(PMPI_Comm_dup) MPI_Comm_dup = PMPI_Comm_dup;
EXTERN(PMPI_Comm_dup_with_info) MPI_Comm_dup_with_info = PMPI_Comm_dup_with_info;
EXTERN(PMPI_Comm_f2c) MPI_Comm_f2c = PMPI_Comm_f2c;
EXTERN(PMPI_Comm_flush_buffer) MPI_Comm_flush_buffer = PMPI_Comm_flush_buffer;
EXTERN(PMPI_Comm_free) MPI_Comm_free = PMPI_Comm_free;
EXTERN(PMPI_Comm_free_keyval) MPI_Comm_free_keyval = PMPI_Comm_free_keyval;
EXTERN(PMPI_Comm_fromint) MPI_Comm_fromint = PMPI_Comm_fromint;
EXTERN(PMPI_Comm_get_attr) MPI_Comm_get_attr = PMPI_Comm_get_attr;
EXTERN(PMPI_Comm_get_errhandler) MPI_Comm_get_errhandler = PMPI_Comm_get_errhandler;
EXTERN(PMPI_Comm_get_info) MPI_Comm_get_info = PMPI_Comm_get_info;
EXTERN(PMPI_Comm_get_name) MPI_Comm_get_name = PMPI_Comm_get_name;
EXTERN(PMPI_Comm_get_parent) MPI_Comm_get_parent = PMPI_Comm_get_parent;
EXTERN(PMPI_Comm_group) MPI_Comm_group = PMPI_Comm_group;
EXTERN(PMPI_Comm_idup) MPI_Comm_idup = PMPI_Comm_idup;
EXTERN(PMPI_Comm_idup_with_info) MPI_Comm_idup_with_info = PMPI_Comm_idup_with_info;
EXTERN(PMPI_Comm_iflush_buffer) MPI_Comm_iflush_buffer = PMPI_Comm_iflush_buffer;
EXTERN(PMPI_Comm_join) MPI_Comm_join = PMPI_Comm_join;
EXTERN(PMPI_Comm_rank) MPI_Comm_rank = PMPI_Comm_rank;
EXTERN(PMPI_Comm_remote_group) MPI_Comm_remote_group = PMPI_Comm_remote_group;
EXTERN(PMPI_Comm_remote_size) MPI_Comm_remote_size = PMPI_Comm_remote_size;
EXTERN(PMPI_Comm_set_attr) MPI_Comm_set_attr = PMPI_Comm_set_attr;
EXTERN(PMPI_Comm_set_errhandler) MPI_Comm_set_errhandler = PMPI_Comm_set_errhandler;
EXTERN(PMPI_Comm_set_info) MPI_Comm_set_info = PMPI_Comm_set_info;
EXTERN(PMPI_Comm_set_name) MPI_Comm_set_name = PMPI_Comm_set_name;
EXTERN(PMPI_Comm_size) MPI_Comm_size = PMPI_Comm_size;
EXTERN(PMPI_Comm_spawn) MPI_Comm_spawn = PMPI_Comm_spawn;
EXTERN(PMPI_Comm_spawn_multiple) MPI_Comm_spawn_multiple = PMPI_Comm_spawn_multiple;
EXTERN(PMPI_Comm_split) MPI_Comm_split = PMPI_Comm_split;
EXTERN(PMPI_Comm_split_type) MPI_Comm_split_type = PMPI_Comm_split_type;
EXTERN(PMPI_Comm_test_inter) MPI_Comm_test_inter = PMPI_Comm_test_inter;
EXTERN(PMPI_Comm_toint) MPI_Comm_toint = PMPI_Comm_toint;
EXTERN(PMPI_Compare_and_swap) MPI_Compare_and_swap = PMPI_Compare_and_swap;
EXTERN(PMPI_Dims_create) MPI_Dims_create = PMPI_Dims_create;
EXTERN(PMPI_Dist_graph_create) MPI_Dist_graph_create = PMPI_Dist_graph_create;
EXTERN(PMPI_Dist_graph_create_adjacent) MPI_Dist_graph_create_adjacent = PMPI_Dist_graph_create_adjacent;
EXTERN(PMPI_Dist_graph_neighbors) MPI_Dist_graph_neighbors = PMPI_Dist_graph_neighbors;
EXTERN(PMPI_Dist_graph_neighbors_count) MPI_Dist_graph_neighbors_count = PMPI_Dist_graph_neighbors_count;
EXTERN(PMPI_Errhandler_c2f) MPI_Errhandler_c2f = PMPI_Errhandler_c2f;
EXTERN(PMPI_Errhandler_create) MPI_Errhandler_create = PMPI_Errhandler_create;
EXTERN(PMPI_Errhandler_f2c) MPI_Errhandler_f2c = PMPI_Errhandler_f2c;
EXTERN(PMPI_Errhandler_free) MPI_Errhandler_free = PMPI_Errhandler_free;
EXTERN(PMPI_Errhandler_fromint) MPI_Errhandler_fromint = PMPI_Errhandler_fromint;
EXTERN(PMPI_Errhandler_get) MPI_Errhandler_get = PMPI_Errhandler_get;
EXTERN(PMPI_Errhandler_set) MPI_Errhandler_set = PMPI_Errhandler_set;
EXTERN(PMPI_Errhandler_toint) MPI_Errhandler_toint = PMPI_Errhandler_toint;
EXTERN(PMPI_Error_class) MPI_Error_class = PMPI_Error_class;
EXTERN(PMPI_Error_string) MPI_Error_string = PMPI_Error_string;
EXTERN(PMPI_Exscan) MPI_Exscan = PMPI_Exscan;
EXTERN(PMPI_Exscan_c) MPI_Exscan_c = PMPI_Exscan_c;
EXTERN(PMPI_Exscan_init) MPI_Exscan_init = PMPI_Exscan_init;
EXTERN(PMPI_Exscan_init_c) MPI_Exscan_init_c = PMPI_Exscan_init_c;
EXTERN(MPI_F08_STATUSES_IGNORE)
EXTERN(MPI_F08_STATUS_IGNORE)
EXTERN(MPI_F_STATUSES_IGNORE)
EXTERN(MPI_F_STATUS_IGNORE)
EXTERN(PMPI_Fetch_and_op) MPI_Fetch_and_op = PMPI_Fetch_and_op;
EXTERN(PMPI_File_c2f) MPI_File_c2f = PMPI_File_c2f;
EXTERN(PMPI_File_call_errhandler) MPI_File_call_errhandler = PMPI_File_call_errhandler;
EXTERN(PMPI_File_close) MPI_File_close = PMPI_File_close;
EXTERN(PMPI_File_create_errhandler) MPI_File_create_errhandler = PMPI_File_create_errhandler;
EXTERN(PMPI_File_delete) MPI_File_delete = PMPI_File_delete;
EXTERN(PMPI_File_f2c) MPI_File_f2c = PMPI_File_f2c;
EXTERN(PMPI_File_fromint) MPI_File_fromint = PMPI_File_fromint;
EXTERN(PMPI_File_get_amode) MPI_File_get_amode = PMPI_File_get_amode;
EXTERN(PMPI_File_get_atomicity) MPI_File_get_atomicity = PMPI_File_get_atomicity;
EXTERN(PMPI_File_get_byte_offset) MPI_File_get_byte_offset = PMPI_File_get_byte_offset;
EXTERN(PMPI_File_get_errhandler) MPI_File_get_errhandler = PMPI_File_get_errhandler;
EXTERN(PMPI_File_get_group) MPI_File_get_group = PMPI_File_get_group;
EXTERN(PMPI_File_get_info) MPI_File_get_info = PMPI_File_get_info;
EXTERN(PMPI_File_get_position) MPI_File_get_position = PMPI_File_get_position;
EXTERN(PMPI_File_get_position_shared) MPI_File_get_position_shared = PMPI_File_get_position_shared;
EXTERN(PMPI_File_get_size) MPI_File_get_size = PMPI_File_get_size;
EXTERN(PMPI_File_get_type_extent) MPI_File_get_type_extent = PMPI_File_get_type_extent;
EXTERN(PMPI_File_get_type_extent_c) MPI_File_get_type_extent_c = PMPI_File_get_type_extent_c;
EXTERN(PMPI_File_get_view) MPI_File_get_view = PMPI_File_get_view;
EXTERN(PMPI_File_iread) MPI_File_iread = PMPI_File_iread;
EXTERN(PMPI_File_iread_all) MPI_File_iread_all = PMPI_File_iread_all;
EXTERN(PMPI_File_iread_all_c) MPI_File_iread_all_c = PMPI_File_iread_all_c;
EXTERN(PMPI_File_iread_at) MPI_File_iread_at = PMPI_File_iread_at;
EXTERN(PMPI_File_iread_at_all) MPI_File_iread_at_all = PMPI_File_iread_at_all;
EXTERN(PMPI_File_iread_at_all_c) MPI_File_iread_at_all_c = PMPI_File_iread_at_all_c;
EXTERN(PMPI_File_iread_at_c) MPI_File_iread_at_c = PMPI_File_iread_at_c;
EXTERN(PMPI_File_iread_c) MPI_File_iread_c = PMPI_File_iread_c;
EXTERN(PMPI_File_iread_shared) MPI_File_iread_shared = PMPI_File_iread_shared;
EXTERN(PMPI_File_iread_shared_c) MPI_File_iread_shared_c = PMPI_File_iread_shared_c;
EXTERN(PMPI_File_iwrite) MPI_File_iwrite = PMPI_File_iwrite;
EXTERN(PMPI_File_iwrite_all) MPI_File_iwrite_all = PMPI_File_iwrite_all;
EXTERN(PMPI_File_iwrite_all_c) MPI_File_iwrite_all_c = PMPI_File_iwrite_all_c;
EXTERN(PMPI_File_iwrite_at) MPI_File_iwrite_at = PMPI_File_iwrite_at;
EXTERN(PMPI_File_iwrite_at_all) MPI_File_iwrite_at_all = PMPI_File_iwrite_at_all;
EXTERN(PMPI_File_iwrite_at_all_c) MPI_File_iwrite_at_all_c = PMPI_File_iwrite_at_all_c;
EXTERN(PMPI_File_iwrite_at_c) MPI_File_iwrite_at_c = PMPI_File_iwrite_at_c;
EXTERN(PMPI_File_iwrite_c) MPI_File_iwrite_c = PMPI_File_iwrite_c;
EXTERN(PMPI_File_iwrite_shared) MPI_File_iwrite_shared = PMPI_File_iwrite_shared;
EXTERN(PMPI_File_iwrite_shared_c) MPI_File_iwrite_shared_c = PMPI_File_iwrite_shared_c;
EXTERN(PMPI_File_open) MPI_File_open = PMPI_File_open;
EXTERN(PMPI_File_preallocate) MPI_File_preallocate = PMPI_File_preallocate;
EXTERN(PMPI_File_read) MPI_File_read = PMPI_File_read;
EXTERN(PMPI_File_read_all) MPI_File_read_all = PMPI_File_read_all;
EXTERN(PMPI_File_read_all_begin) MPI_File_read_all_begin = PMPI_File_read_all_begin;
EXTERN(PMPI_File_read_all_begin_c) MPI_File_read_all_begin_c = PMPI_File_read_all_begin_c;
EXTERN(PMPI_File_read_all_c) MPI_File_read_all_c = PMPI_File_read_all_c;
EXTERN(PMPI_File_read_all_end) MPI_File_read_all_end = PMPI_File_read_all_end;
EXTERN(PMPI_File_read_at) MPI_File_read_at = PMPI_File_read_at;
EXTERN(PMPI_File_read_at_all) MPI_File_read_at_all = PMPI_File_read_at_all;
EXTERN(PMPI_File_read_at_all_begin) MPI_File_read_at_all_begin = PMPI_File_read_at_all_begin;
EXTERN(PMPI_File_read_at_all_begin_c) MPI_File_read_at_all_begin_c = PMPI_File_read_at_all_begin_c;
EXTERN(PMPI_File_read_at_all_c) MPI_File_read_at_all_c = PMPI_File_read_at_all_c;
EXTERN(PMPI_File_read_at_all_end) MPI_File_read_at_all_end = PMPI_File_read_at_all_end;
EXTERN(PMPI_File_read_at_c) MPI_File_read_at_c = PMPI_File_read_at_c;
EXTERN(PMPI_File_read_c) MPI_File_read_c = PMPI_File_read_c;
EXTERN(PMPI_File_read_ordered) MPI_File_read_ordered = PMPI_File_read_ordered;
EXTERN(PMPI_File_read_ordered_begin) MPI_File_read_ordered_begin = PMPI_File_read_ordered_begin;
EXTERN(PMPI_File_read_ordered_begin_c) MPI_File_read_ordered_begin_c = PMPI_File_read_ordered_begin_c;
EXTERN(PMPI_File_read_ordered_c) MPI_File_read_ordered_c = PMPI_File_read_ordered_c;
EXTERN(PMPI_File_read_ordered_end) MPI_File_read_ordered_end = PMPI_File_read_ordered_end;
EXTERN(PMPI_File_read_shared) MPI_File_read_shared = PMPI_File_read_shared;
EXTERN(PMPI_File_read_shared_c) MPI_File_read_shared_c = PMPI_File_read_shared_c;
EXTERN(PMPI_File_seek) MPI_File_seek = PMPI_File_seek;
EXTERN(PMPI_File_seek_shared) MPI_File_seek_shared = PMPI_File_seek_shared;
EXTERN(PMPI_File_set_atomicity) MPI_File_set_atomicity = PMPI_File_set_atomicity;
EXTERN(PMPI_File_set_errhandler) MPI_File_set_errhandler = PMPI_File_set_errhandler;
EXTERN(PMPI_File_set_info) MPI_File_set_info = PMPI_File_set_info;
EXTERN(PMPI_File_set_size) MPI_File_set_size = PMPI_File_set_size;
EXTERN(PMPI_File_set_view) MPI_File_set_view = PMPI_File_set_view;
EXTERN(PMPI_File_sync) MPI_File_sync = PMPI_File_sync;
EXTERN(PMPI_File_toint) MPI_File_toint = PMPI_File_toint;
EXTERN(PMPI_File_write) MPI_File_write = PMPI_File_write;
EXTERN(PMPI_File_write_all) MPI_File_write_all = PMPI_File_write_all;
EXTERN(PMPI_File_write_all_begin) MPI_File_write_all_begin = PMPI_File_write_all_begin;
EXTERN(PMPI_File_write_all_begin_c) MPI_File_write_all_begin_c = PMPI_File_write_all_begin_c;
EXTERN(PMPI_File_write_all_c) MPI_File_write_all_c = PMPI_File_write_all_c;
EXTERN(PMPI_File_write_all_end) MPI_File_write_all_end = PMPI_File_write_all_end;
EXTERN(PMPI_File_write_at) MPI_File_write_at = PMPI_File_write_at;
EXTERN(PMPI_File_write_at_all) MPI_File_write_at_all = PMPI_File_write_at_all;
EXTERN(PMPI_File_write_at_all_begin) MPI_File_write_at_all_begin = PMPI_File_write_at_all_begin;
EXTERN(PMPI_File_write_at_all_begin_c) MPI_File_write_at_all_begin_c = PMPI_File_write_at_all_begin_c;
EXTERN(PMPI_File_write_at_all_c) MPI_File_write_at_all_c = PMPI_File_write_at_all_c;
EXTERN(PMPI_File_write_at_all_end) MPI_File_write_at_all_end = PMPI_File_write_at_all_end;
EXTERN(PMPI_File_write_at_c) MPI_File_write_at_c = PMPI_File_write_at_c;
EXTERN(PMPI_File_write_c) MPI_File_write_c = PMPI_File_write_c;
EXTERN(PMPI_File_write_ordered) MPI_File_write_ordered = PMPI_File_write_ordered;
EXTERN(PMPI_File_write_ordered_begin) MPI_File_write_ordered_begin = PMPI_File_write_ordered_begin;
EXTERN(PMPI_File_write_ordered_begin_c) MPI_File_write_ordered_begin_c = PMPI_File_write_ordered_begin_c;
EXTERN(PMPI_File_write_ordered_c) MPI_File_write_ordered_c = PMPI_File_write_ordered_c;
EXTERN(PMPI_File_write_ordered_end) MPI_File_write_ordered_end = PMPI_File_write_ordered_end;
EXTERN(PMPI_File_write_shared) MPI_File_write_shared = PMPI_File_write_shared;
EXTERN(PMPI_File_write_shared_c) MPI_File_write_shared_c = PMPI_File_write_shared_c;
EXTERN(PMPI_Finalize) MPI_Finalize = PMPI_Finalize;
EXTERN(PMPI_Finalized) MPI_Finalized = PMPI_Finalized;
EXTERN(PMPI_Free_mem) MPI_Free_mem = PMPI_Free_mem;
EXTERN(PMPI_Gather) MPI_Gather = PMPI_Gather;
EXTERN(PMPI_Gather_c) MPI_Gather_c = PMPI_Gather_c;
EXTERN(PMPI_Gather_init) MPI_Gather_init = PMPI_Gather_init;
EXTERN(PMPI_Gather_init_c) MPI_Gather_init_c = PMPI_Gather_init_c;
EXTERN(PMPI_Gatherv) MPI_Gatherv = PMPI_Gatherv;
EXTERN(PMPI_Gatherv_c) MPI_Gatherv_c = PMPI_Gatherv_c;
EXTERN(PMPI_Gatherv_init) MPI_Gatherv_init = PMPI_Gatherv_init;
EXTERN(PMPI_Gatherv_init_c) MPI_Gatherv_init_c = PMPI_Gatherv_init_c;
EXTERN(PMPI_Get) MPI_Get = PMPI_Get;
EXTERN(PMPI_Get_accumulate) MPI_Get_accumulate = PMPI_Get_accumulate;
EXTERN(PMPI_Get_accumulate_c) MPI_Get_accumulate_c = PMPI_Get_accumulate_c;
EXTERN(PMPI_Get_address) MPI_Get_address = PMPI_Get_address;
EXTERN(PMPI_Get_c) MPI_Get_c = PMPI_Get_c;
EXTERN(PMPI_Get_count) MPI_Get_count = PMPI_Get_count;
EXTERN(PMPI_Get_count_c) MPI_Get_count_c = PMPI_Get_count_c;
EXTERN(PMPI_Get_elements) MPI_Get_elements = PMPI_Get_elements;
EXTERN(PMPI_Get_elements_c) MPI_Get_elements_c = PMPI_Get_elements_c;
EXTERN(PMPI_Get_elements_x) MPI_Get_elements_x = PMPI_Get_elements_x;
EXTERN(PMPI_Get_hw_resource_info) MPI_Get_hw_resource_info = PMPI_Get_hw_resource_info;
EXTERN(PMPI_Get_library_version) MPI_Get_library_version = PMPI_Get_library_version;
EXTERN(PMPI_Get_processor_name) MPI_Get_processor_name = PMPI_Get_processor_name;
EXTERN(PMPI_Get_version) MPI_Get_version = PMPI_Get_version;
EXTERN(PMPI_Graph_create) MPI_Graph_create = PMPI_Graph_create;
EXTERN(PMPI_Graph_get) MPI_Graph_get = PMPI_Graph_get;
EXTERN(PMPI_Graph_map) MPI_Graph_map = PMPI_Graph_map;
EXTERN(PMPI_Graph_neighbors) MPI_Graph_neighbors = PMPI_Graph_neighbors;
EXTERN(PMPI_Graph_neighbors_count) MPI_Graph_neighbors_count = PMPI_Graph_neighbors_count;
EXTERN(PMPI_Graphdims_get) MPI_Graphdims_get = PMPI_Graphdims_get;
EXTERN(PMPI_Grequest_complete) MPI_Grequest_complete = PMPI_Grequest_complete;
EXTERN(PMPI_Grequest_start) MPI_Grequest_start = PMPI_Grequest_start;
EXTERN(PMPI_Group_c2f) MPI_Group_c2f = PMPI_Group_c2f;
EXTERN(PMPI_Group_compare) MPI_Group_compare = PMPI_Group_compare;
EXTERN(PMPI_Group_difference) MPI_Group_difference = PMPI_Group_difference;
EXTERN(PMPI_Group_excl) MPI_Group_excl = PMPI_Group_excl;
EXTERN(PMPI_Group_f2c) MPI_Group_f2c = PMPI_Group_f2c;
EXTERN(PMPI_Group_free) MPI_Group_free = PMPI_Group_free;
EXTERN(PMPI_Group_from_session_pset) MPI_Group_from_session_pset = PMPI_Group_from_session_pset;
EXTERN(PMPI_Group_fromint) MPI_Group_fromint = PMPI_Group_fromint;
EXTERN(PMPI_Group_incl) MPI_Group_incl = PMPI_Group_incl;
EXTERN(PMPI_Group_intersection) MPI_Group_intersection = PMPI_Group_intersection;
EXTERN(PMPI_Group_range_excl) MPI_Group_range_excl = PMPI_Group_range_excl;
EXTERN(PMPI_Group_range_incl) MPI_Group_range_incl = PMPI_Group_range_incl;
EXTERN(PMPI_Group_rank) MPI_Group_rank = PMPI_Group_rank;
EXTERN(PMPI_Group_size) MPI_Group_size = PMPI_Group_size;
EXTERN(PMPI_Group_toint) MPI_Group_toint = PMPI_Group_toint;
EXTERN(PMPI_Group_translate_ranks) MPI_Group_translate_ranks = PMPI_Group_translate_ranks;
EXTERN(PMPI_Group_union) MPI_Group_union = PMPI_Group_union;
EXTERN(PMPI_Iallgather) MPI_Iallgather = PMPI_Iallgather;
EXTERN(PMPI_Iallgather_c) MPI_Iallgather_c = PMPI_Iallgather_c;
EXTERN(PMPI_Iallgatherv) MPI_Iallgatherv = PMPI_Iallgatherv;
EXTERN(PMPI_Iallgatherv_c) MPI_Iallgatherv_c = PMPI_Iallgatherv_c;
EXTERN(PMPI_Iallreduce) MPI_Iallreduce = PMPI_Iallreduce;
EXTERN(PMPI_Iallreduce_c) MPI_Iallreduce_c = PMPI_Iallreduce_c;
EXTERN(PMPI_Ialltoall) MPI_Ialltoall = PMPI_Ialltoall;
EXTERN(PMPI_Ialltoall_c) MPI_Ialltoall_c = PMPI_Ialltoall_c;
EXTERN(PMPI_Ialltoallv) MPI_Ialltoallv = PMPI_Ialltoallv;
EXTERN(PMPI_Ialltoallv_c) MPI_Ialltoallv_c = PMPI_Ialltoallv_c;
EXTERN(PMPI_Ialltoallw) MPI_Ialltoallw = PMPI_Ialltoallw;
EXTERN(PMPI_Ialltoallw_c) MPI_Ialltoallw_c = PMPI_Ialltoallw_c;
EXTERN(PMPI_Ibarrier) MPI_Ibarrier = PMPI_Ibarrier;
EXTERN(PMPI_Ibcast) MPI_Ibcast = PMPI_Ibcast;
EXTERN(PMPI_Ibcast_c) MPI_Ibcast_c = PMPI_Ibcast_c;
EXTERN(PMPI_Ibsend) MPI_Ibsend = PMPI_Ibsend;
EXTERN(PMPI_Ibsend_c) MPI_Ibsend_c = PMPI_Ibsend_c;
EXTERN(PMPI_Iexscan) MPI_Iexscan = PMPI_Iexscan;
EXTERN(PMPI_Iexscan_c) MPI_Iexscan_c = PMPI_Iexscan_c;
EXTERN(PMPI_Igather) MPI_Igather = PMPI_Igather;
EXTERN(PMPI_Igather_c) MPI_Igather_c = PMPI_Igather_c;
EXTERN(PMPI_Igatherv) MPI_Igatherv = PMPI_Igatherv;
EXTERN(PMPI_Igatherv_c) MPI_Igatherv_c = PMPI_Igatherv_c;
EXTERN(PMPI_Improbe) MPI_Improbe = PMPI_Improbe;
EXTERN(PMPI_Imrecv) MPI_Imrecv = PMPI_Imrecv;
EXTERN(PMPI_Imrecv_c) MPI_Imrecv_c = PMPI_Imrecv_c;
EXTERN(PMPI_Ineighbor_allgather) MPI_Ineighbor_allgather = PMPI_Ineighbor_allgather;
EXTERN(PMPI_Ineighbor_allgather_c) MPI_Ineighbor_allgather_c = PMPI_Ineighbor_allgather_c;
EXTERN(PMPI_Ineighbor_allgatherv) MPI_Ineighbor_allgatherv = PMPI_Ineighbor_allgatherv;
EXTERN(PMPI_Ineighbor_allgatherv_c) MPI_Ineighbor_allgatherv_c = PMPI_Ineighbor_allgatherv_c;
EXTERN(PMPI_Ineighbor_alltoall) MPI_Ineighbor_alltoall = PMPI_Ineighbor_alltoall;
EXTERN(PMPI_Ineighbor_alltoall_c) MPI_Ineighbor_alltoall_c = PMPI_Ineighbor_alltoall_c;
EXTERN(PMPI_Ineighbor_alltoallv) MPI_Ineighbor_alltoallv = PMPI_Ineighbor_alltoallv;
EXTERN(PMPI_Ineighbor_alltoallv_c) MPI_Ineighbor_alltoallv_c = PMPI_Ineighbor_alltoallv_c;
EXTERN(PMPI_Ineighbor_alltoallw) MPI_Ineighbor_alltoallw = PMPI_Ineighbor_alltoallw;
EXTERN(PMPI_Ineighbor_alltoallw_c) MPI_Ineighbor_alltoallw_c = PMPI_Ineighbor_alltoallw_c;
EXTERN(PMPI_Info_c2f) MPI_Info_c2f = PMPI_Info_c2f;
EXTERN(PMPI_Info_create) MPI_Info_create = PMPI_Info_create;
EXTERN(PMPI_Info_create_env) MPI_Info_create_env = PMPI_Info_create_env;
EXTERN(PMPI_Info_delete) MPI_Info_delete = PMPI_Info_delete;
EXTERN(PMPI_Info_dup) MPI_Info_dup = PMPI_Info_dup;
EXTERN(PMPI_Info_f2c) MPI_Info_f2c = PMPI_Info_f2c;
EXTERN(PMPI_Info_free) MPI_Info_free = PMPI_Info_free;
EXTERN(PMPI_Info_fromint) MPI_Info_fromint = PMPI_Info_fromint;
EXTERN(PMPI_Info_get) MPI_Info_get = PMPI_Info_get;
EXTERN(PMPI_Info_get_nkeys) MPI_Info_get_nkeys = PMPI_Info_get_nkeys;
EXTERN(PMPI_Info_get_nthkey) MPI_Info_get_nthkey = PMPI_Info_get_nthkey;
EXTERN(PMPI_Info_get_string) MPI_Info_get_string = PMPI_Info_get_string;
EXTERN(PMPI_Info_get_valuelen) MPI_Info_get_valuelen = PMPI_Info_get_valuelen;
EXTERN(PMPI_Info_set) MPI_Info_set = PMPI_Info_set;
EXTERN(PMPI_Info_toint) MPI_Info_toint = PMPI_Info_toint;
EXTERN(PMPI_Init) MPI_Init = PMPI_Init;
EXTERN(PMPI_Init_thread) MPI_Init_thread = PMPI_Init_thread;
EXTERN(PMPI_Initialized) MPI_Initialized = PMPI_Initialized;
EXTERN(PMPI_Intercomm_create) MPI_Intercomm_create = PMPI_Intercomm_create;
EXTERN(PMPI_Intercomm_create_from_groups) MPI_Intercomm_create_from_groups = PMPI_Intercomm_create_from_groups;
EXTERN(PMPI_Intercomm_merge) MPI_Intercomm_merge = PMPI_Intercomm_merge;
EXTERN(PMPI_Iprobe) MPI_Iprobe = PMPI_Iprobe;
EXTERN(PMPI_Irecv) MPI_Irecv = PMPI_Irecv;
EXTERN(PMPI_Irecv_c) MPI_Irecv_c = PMPI_Irecv_c;
EXTERN(PMPI_Ireduce) MPI_Ireduce = PMPI_Ireduce;
EXTERN(PMPI_Ireduce_c) MPI_Ireduce_c = PMPI_Ireduce_c;
EXTERN(PMPI_Ireduce_scatter) MPI_Ireduce_scatter = PMPI_Ireduce_scatter;
EXTERN(PMPI_Ireduce_scatter_block) MPI_Ireduce_scatter_block = PMPI_Ireduce_scatter_block;
EXTERN(PMPI_Ireduce_scatter_block_c) MPI_Ireduce_scatter_block_c = PMPI_Ireduce_scatter_block_c;
EXTERN(PMPI_Ireduce_scatter_c) MPI_Ireduce_scatter_c = PMPI_Ireduce_scatter_c;
EXTERN(PMPI_Irsend) MPI_Irsend = PMPI_Irsend;
EXTERN(PMPI_Irsend_c) MPI_Irsend_c = PMPI_Irsend_c;
EXTERN(PMPI_Is_thread_main) MPI_Is_thread_main = PMPI_Is_thread_main;
EXTERN(PMPI_Iscan) MPI_Iscan = PMPI_Iscan;
EXTERN(PMPI_Iscan_c) MPI_Iscan_c = PMPI_Iscan_c;
EXTERN(PMPI_Iscatter) MPI_Iscatter = PMPI_Iscatter;
EXTERN(PMPI_Iscatter_c) MPI_Iscatter_c = PMPI_Iscatter_c;
EXTERN(PMPI_Iscatterv) MPI_Iscatterv = PMPI_Iscatterv;
EXTERN(PMPI_Iscatterv_c) MPI_Iscatterv_c = PMPI_Iscatterv_c;
EXTERN(PMPI_Isend) MPI_Isend = PMPI_Isend;
EXTERN(PMPI_Isend_c) MPI_Isend_c = PMPI_Isend_c;
EXTERN(PMPI_Isendrecv) MPI_Isendrecv = PMPI_Isendrecv;
EXTERN(PMPI_Isendrecv_c) MPI_Isendrecv_c = PMPI_Isendrecv_c;
EXTERN(PMPI_Isendrecv_replace) MPI_Isendrecv_replace = PMPI_Isendrecv_replace;
EXTERN(PMPI_Isendrecv_replace_c) MPI_Isendrecv_replace_c = PMPI_Isendrecv_replace_c;
EXTERN(PMPI_Issend) MPI_Issend = PMPI_Issend;
EXTERN(PMPI_Issend_c) MPI_Issend_c = PMPI_Issend_c;
EXTERN(PMPI_Keyval_create) MPI_Keyval_create = PMPI_Keyval_create;
EXTERN(PMPI_Keyval_free) MPI_Keyval_free = PMPI_Keyval_free;
EXTERN(PMPI_Lookup_name) MPI_Lookup_name = PMPI_Lookup_name;
EXTERN(PMPI_Message_c2f) MPI_Message_c2f = PMPI_Message_c2f;
EXTERN(PMPI_Message_f2c) MPI_Message_f2c = PMPI_Message_f2c;
EXTERN(PMPI_Message_fromint) MPI_Message_fromint = PMPI_Message_fromint;
EXTERN(PMPI_Message_toint) MPI_Message_toint = PMPI_Message_toint;
EXTERN(PMPI_Mprobe) MPI_Mprobe = PMPI_Mprobe;
EXTERN(PMPI_Mrecv) MPI_Mrecv = PMPI_Mrecv;
EXTERN(PMPI_Mrecv_c) MPI_Mrecv_c = PMPI_Mrecv_c;
EXTERN(PMPI_Neighbor_allgather) MPI_Neighbor_allgather = PMPI_Neighbor_allgather;
EXTERN(PMPI_Neighbor_allgather_c) MPI_Neighbor_allgather_c = PMPI_Neighbor_allgather_c;
EXTERN(PMPI_Neighbor_allgather_init) MPI_Neighbor_allgather_init = PMPI_Neighbor_allgather_init;
EXTERN(PMPI_Neighbor_allgather_init_c) MPI_Neighbor_allgather_init_c = PMPI_Neighbor_allgather_init_c;
EXTERN(PMPI_Neighbor_allgatherv) MPI_Neighbor_allgatherv = PMPI_Neighbor_allgatherv;
EXTERN(PMPI_Neighbor_allgatherv_c) MPI_Neighbor_allgatherv_c = PMPI_Neighbor_allgatherv_c;
EXTERN(PMPI_Neighbor_allgatherv_init) MPI_Neighbor_allgatherv_init = PMPI_Neighbor_allgatherv_init;
EXTERN(PMPI_Neighbor_allgatherv_init_c) MPI_Neighbor_allgatherv_init_c = PMPI_Neighbor_allgatherv_init_c;
EXTERN(PMPI_Neighbor_alltoall) MPI_Neighbor_alltoall = PMPI_Neighbor_alltoall;
EXTERN(PMPI_Neighbor_alltoall_c) MPI_Neighbor_alltoall_c = PMPI_Neighbor_alltoall_c;
EXTERN(PMPI_Neighbor_alltoall_init) MPI_Neighbor_alltoall_init = PMPI_Neighbor_alltoall_init;
EXTERN(PMPI_Neighbor_alltoall_init_c) MPI_Neighbor_alltoall_init_c = PMPI_Neighbor_alltoall_init_c;
EXTERN(PMPI_Neighbor_alltoallv) MPI_Neighbor_alltoallv = PMPI_Neighbor_alltoallv;
EXTERN(PMPI_Neighbor_alltoallv_c) MPI_Neighbor_alltoallv_c = PMPI_Neighbor_alltoallv_c;
EXTERN(PMPI_Neighbor_alltoallv_init) MPI_Neighbor_alltoallv_init = PMPI_Neighbor_alltoallv_init;
EXTERN(PMPI_Neighbor_alltoallv_init_c) MPI_Neighbor_alltoallv_init_c = PMPI_Neighbor_alltoallv_init_c;
EXTERN(PMPI_Neighbor_alltoallw) MPI_Neighbor_alltoallw = PMPI_Neighbor_alltoallw;
EXTERN(PMPI_Neighbor_alltoallw_c) MPI_Neighbor_alltoallw_c = PMPI_Neighbor_alltoallw_c;
EXTERN(PMPI_Neighbor_alltoallw_init) MPI_Neighbor_alltoallw_init = PMPI_Neighbor_alltoallw_init;
EXTERN(PMPI_Neighbor_alltoallw_init_c) MPI_Neighbor_alltoallw_init_c = PMPI_Neighbor_alltoallw_init_c;
EXTERN(PMPI_Op_c2f) MPI_Op_c2f = PMPI_Op_c2f;
EXTERN(PMPI_Op_commutative) MPI_Op_commutative = PMPI_Op_commutative;
EXTERN(PMPI_Op_create) MPI_Op_create = PMPI_Op_create;
EXTERN(PMPI_Op_create_c) MPI_Op_create_c = PMPI_Op_create_c;
EXTERN(PMPI_Op_f2c) MPI_Op_f2c = PMPI_Op_f2c;
EXTERN(PMPI_Op_free) MPI_Op_free = PMPI_Op_free;
EXTERN(PMPI_Op_fromint) MPI_Op_fromint = PMPI_Op_fromint;
EXTERN(PMPI_Op_toint) MPI_Op_toint = PMPI_Op_toint;
EXTERN(PMPI_Open_port) MPI_Open_port = PMPI_Open_port;
EXTERN(PMPI_Pack) MPI_Pack = PMPI_Pack;
EXTERN(PMPI_Pack_c) MPI_Pack_c = PMPI_Pack_c;
EXTERN(PMPI_Pack_external) MPI_Pack_external = PMPI_Pack_external;
EXTERN(PMPI_Pack_external_c) MPI_Pack_external_c = PMPI_Pack_external_c;
EXTERN(PMPI_Pack_external_size) MPI_Pack_external_size = PMPI_Pack_external_size;
EXTERN(PMPI_Pack_external_size_c) MPI_Pack_external_size_c = PMPI_Pack_external_size_c;
EXTERN(PMPI_Pack_size) MPI_Pack_size = PMPI_Pack_size;
EXTERN(PMPI_Pack_size_c) MPI_Pack_size_c = PMPI_Pack_size_c;
EXTERN(PMPI_Parrived) MPI_Parrived = PMPI_Parrived;
EXTERN(PMPI_Pcontrol) MPI_Pcontrol = PMPI_Pcontrol;
EXTERN(PMPI_Pready) MPI_Pready = PMPI_Pready;
EXTERN(PMPI_Pready_list) MPI_Pready_list = PMPI_Pready_list;
EXTERN(PMPI_Pready_range) MPI_Pready_range = PMPI_Pready_range;
EXTERN(PMPI_Precv_init) MPI_Precv_init = PMPI_Precv_init;
EXTERN(PMPI_Probe) MPI_Probe = PMPI_Probe;
EXTERN(PMPI_Psend_init) MPI_Psend_init = PMPI_Psend_init;
EXTERN(PMPI_Publish_name) MPI_Publish_name = PMPI_Publish_name;
EXTERN(PMPI_Put) MPI_Put = PMPI_Put;
EXTERN(PMPI_Put_c) MPI_Put_c = PMPI_Put_c;
EXTERN(PMPI_Query_thread) MPI_Query_thread = PMPI_Query_thread;
EXTERN(PMPI_Raccumulate) MPI_Raccumulate = PMPI_Raccumulate;
EXTERN(PMPI_Raccumulate_c) MPI_Raccumulate_c = PMPI_Raccumulate_c;
EXTERN(PMPI_Recv) MPI_Recv = PMPI_Recv;
EXTERN(PMPI_Recv_c) MPI_Recv_c = PMPI_Recv_c;
EXTERN(PMPI_Recv_init) MPI_Recv_init = PMPI_Recv_init;
EXTERN(PMPI_Recv_init_c) MPI_Recv_init_c = PMPI_Recv_init_c;
EXTERN(PMPI_Reduce) MPI_Reduce = PMPI_Reduce;
EXTERN(PMPI_Reduce_c) MPI_Reduce_c = PMPI_Reduce_c;
EXTERN(PMPI_Reduce_init) MPI_Reduce_init = PMPI_Reduce_init;
EXTERN(PMPI_Reduce_init_c) MPI_Reduce_init_c = PMPI_Reduce_init_c;
EXTERN(PMPI_Reduce_local) MPI_Reduce_local = PMPI_Reduce_local;
EXTERN(PMPI_Reduce_local_c) MPI_Reduce_local_c = PMPI_Reduce_local_c;
EXTERN(PMPI_Reduce_scatter) MPI_Reduce_scatter = PMPI_Reduce_scatter;
EXTERN(PMPI_Reduce_scatter_block) MPI_Reduce_scatter_block = PMPI_Reduce_scatter_block;
EXTERN(PMPI_Reduce_scatter_block_c) MPI_Reduce_scatter_block_c = PMPI_Reduce_scatter_block_c;
EXTERN(PMPI_Reduce_scatter_block_init) MPI_Reduce_scatter_block_init = PMPI_Reduce_scatter_block_init;
EXTERN(PMPI_Reduce_scatter_block_init_c) MPI_Reduce_scatter_block_init_c = PMPI_Reduce_scatter_block_init_c;
EXTERN(PMPI_Reduce_scatter_c) MPI_Reduce_scatter_c = PMPI_Reduce_scatter_c;
EXTERN(PMPI_Reduce_scatter_init) MPI_Reduce_scatter_init = PMPI_Reduce_scatter_init;
EXTERN(PMPI_Reduce_scatter_init_c) MPI_Reduce_scatter_init_c = PMPI_Reduce_scatter_init_c;
EXTERN(PMPI_Register_datarep) MPI_Register_datarep = PMPI_Register_datarep;
EXTERN(PMPI_Register_datarep_c) MPI_Register_datarep_c = PMPI_Register_datarep_c;
EXTERN(PMPI_Remove_error_class) MPI_Remove_error_class = PMPI_Remove_error_class;
EXTERN(PMPI_Remove_error_code) MPI_Remove_error_code = PMPI_Remove_error_code;
EXTERN(PMPI_Remove_error_string) MPI_Remove_error_string = PMPI_Remove_error_string;
EXTERN(PMPI_Request_c2f) MPI_Request_c2f = PMPI_Request_c2f;
EXTERN(PMPI_Request_f2c) MPI_Request_f2c = PMPI_Request_f2c;
EXTERN(PMPI_Request_free) MPI_Request_free = PMPI_Request_free;
EXTERN(PMPI_Request_fromint) MPI_Request_fromint = PMPI_Request_fromint;
EXTERN(PMPI_Request_get_status) MPI_Request_get_status = PMPI_Request_get_status;
EXTERN(PMPI_Request_get_status_all) MPI_Request_get_status_all = PMPI_Request_get_status_all;
EXTERN(PMPI_Request_get_status_any) MPI_Request_get_status_any = PMPI_Request_get_status_any;
EXTERN(PMPI_Request_get_status_some) MPI_Request_get_status_some = PMPI_Request_get_status_some;
EXTERN(PMPI_Request_toint) MPI_Request_toint = PMPI_Request_toint;
EXTERN(PMPI_Rget) MPI_Rget = PMPI_Rget;
EXTERN(PMPI_Rget_accumulate) MPI_Rget_accumulate = PMPI_Rget_accumulate;
EXTERN(PMPI_Rget_accumulate_c) MPI_Rget_accumulate_c = PMPI_Rget_accumulate_c;
EXTERN(PMPI_Rget_c) MPI_Rget_c = PMPI_Rget_c;
EXTERN(PMPI_Rput) MPI_Rput = PMPI_Rput;
EXTERN(PMPI_Rput_c) MPI_Rput_c = PMPI_Rput_c;
EXTERN(PMPI_Rsend) MPI_Rsend = PMPI_Rsend;
EXTERN(PMPI_Rsend_c) MPI_Rsend_c = PMPI_Rsend_c;
EXTERN(PMPI_Rsend_init) MPI_Rsend_init = PMPI_Rsend_init;
EXTERN(PMPI_Rsend_init_c) MPI_Rsend_init_c = PMPI_Rsend_init_c;
EXTERN(PMPI_Scan) MPI_Scan = PMPI_Scan;
EXTERN(PMPI_Scan_c) MPI_Scan_c = PMPI_Scan_c;
EXTERN(PMPI_Scan_init) MPI_Scan_init = PMPI_Scan_init;
EXTERN(PMPI_Scan_init_c) MPI_Scan_init_c = PMPI_Scan_init_c;
EXTERN(PMPI_Scatter) MPI_Scatter = PMPI_Scatter;
EXTERN(PMPI_Scatter_c) MPI_Scatter_c = PMPI_Scatter_c;
EXTERN(PMPI_Scatter_init) MPI_Scatter_init = PMPI_Scatter_init;
EXTERN(PMPI_Scatter_init_c) MPI_Scatter_init_c = PMPI_Scatter_init_c;
EXTERN(PMPI_Scatterv) MPI_Scatterv = PMPI_Scatterv;
EXTERN(PMPI_Scatterv_c) MPI_Scatterv_c = PMPI_Scatterv_c;
EXTERN(PMPI_Scatterv_init) MPI_Scatterv_init = PMPI_Scatterv_init;
EXTERN(PMPI_Scatterv_init_c) MPI_Scatterv_init_c = PMPI_Scatterv_init_c;
EXTERN(PMPI_Send) MPI_Send = PMPI_Send;
EXTERN(PMPI_Send_c) MPI_Send_c = PMPI_Send_c;
EXTERN(PMPI_Send_init) MPI_Send_init = PMPI_Send_init;
EXTERN(PMPI_Send_init_c) MPI_Send_init_c = PMPI_Send_init_c;
EXTERN(PMPI_Sendrecv) MPI_Sendrecv = PMPI_Sendrecv;
EXTERN(PMPI_Sendrecv_c) MPI_Sendrecv_c = PMPI_Sendrecv_c;
EXTERN(PMPI_Sendrecv_replace) MPI_Sendrecv_replace = PMPI_Sendrecv_replace;
EXTERN(PMPI_Sendrecv_replace_c) MPI_Sendrecv_replace_c = PMPI_Sendrecv_replace_c;
EXTERN(PMPI_Session_attach_buffer) MPI_Session_attach_buffer = PMPI_Session_attach_buffer;
EXTERN(PMPI_Session_attach_buffer_c) MPI_Session_attach_buffer_c = PMPI_Session_attach_buffer_c;
EXTERN(PMPI_Session_c2f) MPI_Session_c2f = PMPI_Session_c2f;
EXTERN(PMPI_Session_call_errhandler) MPI_Session_call_errhandler = PMPI_Session_call_errhandler;
EXTERN(PMPI_Session_create_errhandler) MPI_Session_create_errhandler = PMPI_Session_create_errhandler;
EXTERN(PMPI_Session_detach_buffer) MPI_Session_detach_buffer = PMPI_Session_detach_buffer;
EXTERN(PMPI_Session_detach_buffer_c) MPI_Session_detach_buffer_c = PMPI_Session_detach_buffer_c;
EXTERN(PMPI_Session_f2c) MPI_Session_f2c = PMPI_Session_f2c;
EXTERN(PMPI_Session_finalize) MPI_Session_finalize = PMPI_Session_finalize;
EXTERN(PMPI_Session_flush_buffer) MPI_Session_flush_buffer = PMPI_Session_flush_buffer;
EXTERN(PMPI_Session_fromint) MPI_Session_fromint = PMPI_Session_fromint;
EXTERN(PMPI_Session_get_errhandler) MPI_Session_get_errhandler = PMPI_Session_get_errhandler;
EXTERN(PMPI_Session_get_info) MPI_Session_get_info = PMPI_Session_get_info;
EXTERN(PMPI_Session_get_nth_pset) MPI_Session_get_nth_pset = PMPI_Session_get_nth_pset;
EXTERN(PMPI_Session_get_num_psets) MPI_Session_get_num_psets = PMPI_Session_get_num_psets;
EXTERN(PMPI_Session_get_pset_info) MPI_Session_get_pset_info = PMPI_Session_get_pset_info;
EXTERN(PMPI_Session_iflush_buffer) MPI_Session_iflush_buffer = PMPI_Session_iflush_buffer;
EXTERN(PMPI_Session_init) MPI_Session_init = PMPI_Session_init;
EXTERN(PMPI_Session_set_errhandler) MPI_Session_set_errhandler = PMPI_Session_set_errhandler;
EXTERN(PMPI_Session_toint) MPI_Session_toint = PMPI_Session_toint;
EXTERN(PMPI_Ssend) MPI_Ssend = PMPI_Ssend;
EXTERN(PMPI_Ssend_c) MPI_Ssend_c = PMPI_Ssend_c;
EXTERN(PMPI_Ssend_init) MPI_Ssend_init = PMPI_Ssend_init;
EXTERN(PMPI_Ssend_init_c) MPI_Ssend_init_c = PMPI_Ssend_init_c;
EXTERN(PMPI_Start) MPI_Start = PMPI_Start;
EXTERN(PMPI_Startall) MPI_Startall = PMPI_Startall;
EXTERN(PMPI_Status_c2f) MPI_Status_c2f = PMPI_Status_c2f;
EXTERN(PMPI_Status_c2f08) MPI_Status_c2f08 = PMPI_Status_c2f08;
EXTERN(PMPI_Status_f082c) MPI_Status_f082c = PMPI_Status_f082c;
EXTERN(PMPI_Status_f082f) MPI_Status_f082f = PMPI_Status_f082f;
EXTERN(PMPI_Status_f2c) MPI_Status_f2c = PMPI_Status_f2c;
EXTERN(PMPI_Status_f2f08) MPI_Status_f2f08 = PMPI_Status_f2f08;
EXTERN(PMPI_Status_get_error) MPI_Status_get_error = PMPI_Status_get_error;
EXTERN(PMPI_Status_get_source) MPI_Status_get_source = PMPI_Status_get_source;
EXTERN(PMPI_Status_get_tag) MPI_Status_get_tag = PMPI_Status_get_tag;
EXTERN(PMPI_Status_set_cancelled) MPI_Status_set_cancelled = PMPI_Status_set_cancelled;
EXTERN(PMPI_Status_set_elements) MPI_Status_set_elements = PMPI_Status_set_elements;
EXTERN(PMPI_Status_set_elements_c) MPI_Status_set_elements_c = PMPI_Status_set_elements_c;
EXTERN(PMPI_Status_set_elements_x) MPI_Status_set_elements_x = PMPI_Status_set_elements_x;
EXTERN(PMPI_Status_set_error) MPI_Status_set_error = PMPI_Status_set_error;
EXTERN(PMPI_Status_set_source) MPI_Status_set_source = PMPI_Status_set_source;
EXTERN(PMPI_Status_set_tag) MPI_Status_set_tag = PMPI_Status_set_tag;
EXTERN(MPI_T_PVAR_ALL_HANDLES)
EXTERN(PMPI_T_category_changed) MPI_T_category_changed = PMPI_T_category_changed;
EXTERN(PMPI_T_category_get_categories) MPI_T_category_get_categories = PMPI_T_category_get_categories;
EXTERN(PMPI_T_category_get_cvars) MPI_T_category_get_cvars = PMPI_T_category_get_cvars;
EXTERN(PMPI_T_category_get_events) MPI_T_category_get_events = PMPI_T_category_get_events;
EXTERN(PMPI_T_category_get_index) MPI_T_category_get_index = PMPI_T_category_get_index;
EXTERN(PMPI_T_category_get_info) MPI_T_category_get_info = PMPI_T_category_get_info;
EXTERN(PMPI_T_category_get_num) MPI_T_category_get_num = PMPI_T_category_get_num;
EXTERN(PMPI_T_category_get_num_events) MPI_T_category_get_num_events = PMPI_T_category_get_num_events;
EXTERN(PMPI_T_category_get_pvars) MPI_T_category_get_pvars = PMPI_T_category_get_pvars;
EXTERN(PMPI_T_cvar_get_index) MPI_T_cvar_get_index = PMPI_T_cvar_get_index;
EXTERN(PMPI_T_cvar_get_info) MPI_T_cvar_get_info = PMPI_T_cvar_get_info;
EXTERN(PMPI_T_cvar_get_num) MPI_T_cvar_get_num = PMPI_T_cvar_get_num;
EXTERN(PMPI_T_cvar_handle_alloc) MPI_T_cvar_handle_alloc = PMPI_T_cvar_handle_alloc;
EXTERN(PMPI_T_cvar_handle_free) MPI_T_cvar_handle_free = PMPI_T_cvar_handle_free;
EXTERN(PMPI_T_cvar_read) MPI_T_cvar_read = PMPI_T_cvar_read;
EXTERN(PMPI_T_cvar_write) MPI_T_cvar_write = PMPI_T_cvar_write;
EXTERN(PMPI_T_enum_get_info) MPI_T_enum_get_info = PMPI_T_enum_get_info;
EXTERN(PMPI_T_enum_get_item) MPI_T_enum_get_item = PMPI_T_enum_get_item;
EXTERN(PMPI_T_event_callback_get_info) MPI_T_event_callback_get_info = PMPI_T_event_callback_get_info;
EXTERN(PMPI_T_event_callback_set_info) MPI_T_event_callback_set_info = PMPI_T_event_callback_set_info;
EXTERN(PMPI_T_event_copy) MPI_T_event_copy = PMPI_T_event_copy;
EXTERN(PMPI_T_event_get_index) MPI_T_event_get_index = PMPI_T_event_get_index;
EXTERN(PMPI_T_event_get_info) MPI_T_event_get_info = PMPI_T_event_get_info;
EXTERN(PMPI_T_event_get_num) MPI_T_event_get_num = PMPI_T_event_get_num;
EXTERN(PMPI_T_event_get_source) MPI_T_event_get_source = PMPI_T_event_get_source;
EXTERN(PMPI_T_event_get_timestamp) MPI_T_event_get_timestamp = PMPI_T_event_get_timestamp;
EXTERN(PMPI_T_event_handle_alloc) MPI_T_event_handle_alloc = PMPI_T_event_handle_alloc;
EXTERN(PMPI_T_event_handle_free) MPI_T_event_handle_free = PMPI_T_event_handle_free;
EXTERN(PMPI_T_event_handle_get_info) MPI_T_event_handle_get_info = PMPI_T_event_handle_get_info;
EXTERN(PMPI_T_event_handle_set_info) MPI_T_event_handle_set_info = PMPI_T_event_handle_set_info;
EXTERN(PMPI_T_event_read) MPI_T_event_read = PMPI_T_event_read;
EXTERN(PMPI_T_event_register_callback) MPI_T_event_register_callback = PMPI_T_event_register_callback;
EXTERN(PMPI_T_event_set_dropped_handler) MPI_T_event_set_dropped_handler = PMPI_T_event_set_dropped_handler;
EXTERN(PMPI_T_finalize) MPI_T_finalize = PMPI_T_finalize;
EXTERN(PMPI_T_init_thread) MPI_T_init_thread = PMPI_T_init_thread;
EXTERN(PMPI_T_pvar_get_index) MPI_T_pvar_get_index = PMPI_T_pvar_get_index;
EXTERN(PMPI_T_pvar_get_info) MPI_T_pvar_get_info = PMPI_T_pvar_get_info;
EXTERN(PMPI_T_pvar_get_num) MPI_T_pvar_get_num = PMPI_T_pvar_get_num;
EXTERN(PMPI_T_pvar_handle_alloc) MPI_T_pvar_handle_alloc = PMPI_T_pvar_handle_alloc;
EXTERN(PMPI_T_pvar_handle_free) MPI_T_pvar_handle_free = PMPI_T_pvar_handle_free;
EXTERN(PMPI_T_pvar_read) MPI_T_pvar_read = PMPI_T_pvar_read;
EXTERN(PMPI_T_pvar_readreset) MPI_T_pvar_readreset = PMPI_T_pvar_readreset;
EXTERN(PMPI_T_pvar_reset) MPI_T_pvar_reset = PMPI_T_pvar_reset;
EXTERN(PMPI_T_pvar_session_create) MPI_T_pvar_session_create = PMPI_T_pvar_session_create;
EXTERN(PMPI_T_pvar_session_free) MPI_T_pvar_session_free = PMPI_T_pvar_session_free;
EXTERN(PMPI_T_pvar_start) MPI_T_pvar_start = PMPI_T_pvar_start;
EXTERN(PMPI_T_pvar_stop) MPI_T_pvar_stop = PMPI_T_pvar_stop;
EXTERN(PMPI_T_pvar_write) MPI_T_pvar_write = PMPI_T_pvar_write;
EXTERN(PMPI_T_source_get_info) MPI_T_source_get_info = PMPI_T_source_get_info;
EXTERN(PMPI_T_source_get_num) MPI_T_source_get_num = PMPI_T_source_get_num;
EXTERN(PMPI_T_source_get_timestamp) MPI_T_source_get_timestamp = PMPI_T_source_get_timestamp;
EXTERN(PMPI_Test) MPI_Test = PMPI_Test;
EXTERN(PMPI_Test_cancelled) MPI_Test_cancelled = PMPI_Test_cancelled;
EXTERN(PMPI_Testall) MPI_Testall = PMPI_Testall;
EXTERN(PMPI_Testany) MPI_Testany = PMPI_Testany;
EXTERN(PMPI_Testsome) MPI_Testsome = PMPI_Testsome;
EXTERN(PMPI_Topo_test) MPI_Topo_test = PMPI_Topo_test;
EXTERN(PMPI_Type_c2f) MPI_Type_c2f = PMPI_Type_c2f;
EXTERN(PMPI_Type_commit) MPI_Type_commit = PMPI_Type_commit;
EXTERN(PMPI_Type_contiguous) MPI_Type_contiguous = PMPI_Type_contiguous;
EXTERN(PMPI_Type_contiguous_c) MPI_Type_contiguous_c = PMPI_Type_contiguous_c;
EXTERN(PMPI_Type_create_darray) MPI_Type_create_darray = PMPI_Type_create_darray;
EXTERN(PMPI_Type_create_darray_c) MPI_Type_create_darray_c = PMPI_Type_create_darray_c;
EXTERN(PMPI_Type_create_f90_complex) MPI_Type_create_f90_complex = PMPI_Type_create_f90_complex;
EXTERN(PMPI_Type_create_f90_integer) MPI_Type_create_f90_integer = PMPI_Type_create_f90_integer;
EXTERN(PMPI_Type_create_f90_real) MPI_Type_create_f90_real = PMPI_Type_create_f90_real;
EXTERN(PMPI_Type_create_hindexed) MPI_Type_create_hindexed = PMPI_Type_create_hindexed;
EXTERN(PMPI_Type_create_hindexed_block) MPI_Type_create_hindexed_block = PMPI_Type_create_hindexed_block;
EXTERN(PMPI_Type_create_hindexed_block_c) MPI_Type_create_hindexed_block_c = PMPI_Type_create_hindexed_block_c;
EXTERN(PMPI_Type_create_hindexed_c) MPI_Type_create_hindexed_c = PMPI_Type_create_hindexed_c;
EXTERN(PMPI_Type_create_hvector) MPI_Type_create_hvector = PMPI_Type_create_hvector;
EXTERN(PMPI_Type_create_hvector_c) MPI_Type_create_hvector_c = PMPI_Type_create_hvector_c;
EXTERN(PMPI_Type_create_indexed_block) MPI_Type_create_indexed_block = PMPI_Type_create_indexed_block;
EXTERN(PMPI_Type_create_indexed_block_c) MPI_Type_create_indexed_block_c = PMPI_Type_create_indexed_block_c;
EXTERN(PMPI_Type_create_keyval) MPI_Type_create_keyval = PMPI_Type_create_keyval;
EXTERN(PMPI_Type_create_resized) MPI_Type_create_resized = PMPI_Type_create_resized;
EXTERN(PMPI_Type_create_resized_c) MPI_Type_create_resized_c = PMPI_Type_create_resized_c;
EXTERN(PMPI_Type_create_struct) MPI_Type_create_struct = PMPI_Type_create_struct;
EXTERN(PMPI_Type_create_struct_c) MPI_Type_create_struct_c = PMPI_Type_create_struct_c;
EXTERN(PMPI_Type_create_subarray) MPI_Type_create_subarray = PMPI_Type_create_subarray;
EXTERN(PMPI_Type_create_subarray_c) MPI_Type_create_subarray_c = PMPI_Type_create_subarray_c;
EXTERN(PMPI_Type_delete_attr) MPI_Type_delete_attr = PMPI_Type_delete_attr;
EXTERN(PMPI_Type_dup) MPI_Type_dup = PMPI_Type_dup;
EXTERN(PMPI_Type_extent) MPI_Type_extent = PMPI_Type_extent;
EXTERN(PMPI_Type_f2c) MPI_Type_f2c = PMPI_Type_f2c;
EXTERN(PMPI_Type_free) MPI_Type_free = PMPI_Type_free;
EXTERN(PMPI_Type_free_keyval) MPI_Type_free_keyval = PMPI_Type_free_keyval;
EXTERN(PMPI_Type_fromint) MPI_Type_fromint = PMPI_Type_fromint;
EXTERN(PMPI_Type_get_attr) MPI_Type_get_attr = PMPI_Type_get_attr;
EXTERN(PMPI_Type_get_contents) MPI_Type_get_contents = PMPI_Type_get_contents;
EXTERN(PMPI_Type_get_contents_c) MPI_Type_get_contents_c = PMPI_Type_get_contents_c;
EXTERN(PMPI_Type_get_envelope) MPI_Type_get_envelope = PMPI_Type_get_envelope;
EXTERN(PMPI_Type_get_envelope_c) MPI_Type_get_envelope_c = PMPI_Type_get_envelope_c;
EXTERN(PMPI_Type_get_extent) MPI_Type_get_extent = PMPI_Type_get_extent;
EXTERN(PMPI_Type_get_extent_c) MPI_Type_get_extent_c = PMPI_Type_get_extent_c;
EXTERN(PMPI_Type_get_extent_x) MPI_Type_get_extent_x = PMPI_Type_get_extent_x;
EXTERN(PMPI_Type_get_name) MPI_Type_get_name = PMPI_Type_get_name;
EXTERN(PMPI_Type_get_true_extent) MPI_Type_get_true_extent = PMPI_Type_get_true_extent;
EXTERN(PMPI_Type_get_true_extent_c) MPI_Type_get_true_extent_c = PMPI_Type_get_true_extent_c;
EXTERN(PMPI_Type_get_true_extent_x) MPI_Type_get_true_extent_x = PMPI_Type_get_true_extent_x;
EXTERN(PMPI_Type_get_value_index) MPI_Type_get_value_index = PMPI_Type_get_value_index;
EXTERN(PMPI_Type_hindexed) MPI_Type_hindexed = PMPI_Type_hindexed;
EXTERN(PMPI_Type_hvector) MPI_Type_hvector = PMPI_Type_hvector;
EXTERN(PMPI_Type_indexed) MPI_Type_indexed = PMPI_Type_indexed;
EXTERN(PMPI_Type_indexed_c) MPI_Type_indexed_c = PMPI_Type_indexed_c;
EXTERN(PMPI_Type_lb) MPI_Type_lb = PMPI_Type_lb;
EXTERN(PMPI_Type_match_size) MPI_Type_match_size = PMPI_Type_match_size;
EXTERN(PMPI_Type_set_attr) MPI_Type_set_attr = PMPI_Type_set_attr;
EXTERN(PMPI_Type_set_name) MPI_Type_set_name = PMPI_Type_set_name;
EXTERN(PMPI_Type_size) MPI_Type_size = PMPI_Type_size;
EXTERN(PMPI_Type_size_c) MPI_Type_size_c = PMPI_Type_size_c;
EXTERN(PMPI_Type_size_x) MPI_Type_size_x = PMPI_Type_size_x;
EXTERN(PMPI_Type_struct) MPI_Type_struct = PMPI_Type_struct;
EXTERN(PMPI_Type_toint) MPI_Type_toint = PMPI_Type_toint;
EXTERN(PMPI_Type_ub) MPI_Type_ub = PMPI_Type_ub;
EXTERN(PMPI_Type_vector) MPI_Type_vector = PMPI_Type_vector;
EXTERN(PMPI_Type_vector_c) MPI_Type_vector_c = PMPI_Type_vector_c;
EXTERN(MPI_UNWEIGHTED)
EXTERN(PMPI_Unpack) MPI_Unpack = PMPI_Unpack;
EXTERN(PMPI_Unpack_c) MPI_Unpack_c = PMPI_Unpack_c;
EXTERN(PMPI_Unpack_external) MPI_Unpack_external = PMPI_Unpack_external;
EXTERN(PMPI_Unpack_external_c) MPI_Unpack_external_c = PMPI_Unpack_external_c;
EXTERN(PMPI_Unpublish_name) MPI_Unpublish_name = PMPI_Unpublish_name;
EXTERN(MPI_WEIGHTS_EMPTY)
EXTERN(PMPI_Wait) MPI_Wait = PMPI_Wait;
EXTERN(PMPI_Waitall) MPI_Waitall = PMPI_Waitall;
EXTERN(PMPI_Waitany) MPI_Waitany = PMPI_Waitany;
EXTERN(PMPI_Waitsome) MPI_Waitsome = PMPI_Waitsome;
EXTERN(PMPI_Win_allocate) MPI_Win_allocate = PMPI_Win_allocate;
EXTERN(PMPI_Win_allocate_c) MPI_Win_allocate_c = PMPI_Win_allocate_c;
EXTERN(PMPI_Win_allocate_shared) MPI_Win_allocate_shared = PMPI_Win_allocate_shared;
EXTERN(PMPI_Win_allocate_shared_c) MPI_Win_allocate_shared_c = PMPI_Win_allocate_shared_c;
EXTERN(PMPI_Win_attach) MPI_Win_attach = PMPI_Win_attach;
EXTERN(PMPI_Win_c2f) MPI_Win_c2f = PMPI_Win_c2f;
EXTERN(PMPI_Win_call_errhandler) MPI_Win_call_errhandler = PMPI_Win_call_errhandler;
EXTERN(PMPI_Win_complete) MPI_Win_complete = PMPI_Win_complete;
EXTERN(PMPI_Win_create) MPI_Win_create = PMPI_Win_create;
EXTERN(PMPI_Win_create_c) MPI_Win_create_c = PMPI_Win_create_c;
EXTERN(PMPI_Win_create_dynamic) MPI_Win_create_dynamic = PMPI_Win_create_dynamic;
EXTERN(PMPI_Win_create_errhandler) MPI_Win_create_errhandler = PMPI_Win_create_errhandler;
EXTERN(PMPI_Win_create_keyval) MPI_Win_create_keyval = PMPI_Win_create_keyval;
EXTERN(PMPI_Win_delete_attr) MPI_Win_delete_attr = PMPI_Win_delete_attr;
EXTERN(PMPI_Win_detach) MPI_Win_detach = PMPI_Win_detach;
EXTERN(PMPI_Win_f2c) MPI_Win_f2c = PMPI_Win_f2c;
EXTERN(PMPI_Win_fence) MPI_Win_fence = PMPI_Win_fence;
EXTERN(PMPI_Win_flush) MPI_Win_flush = PMPI_Win_flush;
EXTERN(PMPI_Win_flush_all) MPI_Win_flush_all = PMPI_Win_flush_all;
EXTERN(PMPI_Win_flush_local) MPI_Win_flush_local = PMPI_Win_flush_local;
EXTERN(PMPI_Win_flush_local_all) MPI_Win_flush_local_all = PMPI_Win_flush_local_all;
EXTERN(PMPI_Win_free) MPI_Win_free = PMPI_Win_free;
EXTERN(PMPI_Win_free_keyval) MPI_Win_free_keyval = PMPI_Win_free_keyval;
EXTERN(PMPI_Win_fromint) MPI_Win_fromint = PMPI_Win_fromint;
EXTERN(PMPI_Win_get_attr) MPI_Win_get_attr = PMPI_Win_get_attr;
EXTERN(PMPI_Win_get_errhandler) MPI_Win_get_errhandler = PMPI_Win_get_errhandler;
EXTERN(PMPI_Win_get_group) MPI_Win_get_group = PMPI_Win_get_group;
EXTERN(PMPI_Win_get_info) MPI_Win_get_info = PMPI_Win_get_info;
EXTERN(PMPI_Win_get_name) MPI_Win_get_name = PMPI_Win_get_name;
EXTERN(PMPI_Win_lock) MPI_Win_lock = PMPI_Win_lock;
EXTERN(PMPI_Win_lock_all) MPI_Win_lock_all = PMPI_Win_lock_all;
EXTERN(PMPI_Win_post) MPI_Win_post = PMPI_Win_post;
EXTERN(PMPI_Win_set_attr) MPI_Win_set_attr = PMPI_Win_set_attr;
EXTERN(PMPI_Win_set_errhandler) MPI_Win_set_errhandler = PMPI_Win_set_errhandler;
EXTERN(PMPI_Win_set_info) MPI_Win_set_info = PMPI_Win_set_info;
EXTERN(PMPI_Win_set_name) MPI_Win_set_name = PMPI_Win_set_name;
EXTERN(PMPI_Win_shared_query) MPI_Win_shared_query = PMPI_Win_shared_query;
EXTERN(PMPI_Win_shared_query_c) MPI_Win_shared_query_c = PMPI_Win_shared_query_c;
EXTERN(PMPI_Win_start) MPI_Win_start = PMPI_Win_start;
EXTERN(PMPI_Win_sync) MPI_Win_sync = PMPI_Win_sync;
EXTERN(PMPI_Win_test) MPI_Win_test = PMPI_Win_test;
EXTERN(PMPI_Win_toint) MPI_Win_toint = PMPI_Win_toint;
EXTERN(PMPI_Win_unlock) MPI_Win_unlock = PMPI_Win_unlock;
EXTERN(PMPI_Win_unlock_all) MPI_Win_unlock_all = PMPI_Win_unlock_all;
EXTERN(PMPI_Win_wait) MPI_Win_wait = PMPI_Win_wait;
EXTERN(PMPI_Wtick) MPI_Wtick = PMPI_Wtick;
EXTERN(PMPI_Wtime) MPI_Wtime = PMPI_Wtime;
EXTERN(PMPII_Keyval_set_proxy)
EXTERN(PMPIX_Comm_create_errhandler_x)
EXTERN(PMPIX_File_create_errhandler_x)
EXTERN(PMPIX_Fortran_after)
EXTERN(PMPIX_Fortran_comm_get_attr)
EXTERN(PMPIX_Fortran_comm_set_attr)
EXTERN(PMPIX_Fortran_create_keyval)
EXTERN(PMPIX_Fortran_refuse_buffer)
EXTERN(PMPIX_Fortran_type_get_attr)
EXTERN(PMPIX_Fortran_type_set_attr)
EXTERN(PMPIX_Fortran_win_get_attr)
EXTERN(PMPIX_Fortran_win_set_attr)
EXTERN(PMPIX_Irecv_enqueue)
EXTERN(PMPIX_Isend_enqueue)
EXTERN(PMPIX_Op_create_x)
EXTERN(PMPIX_Waitall_enqueue)
EXTERN(PMPIX_Win_create_errhandler_x)
EXTERN(PMPI_Abi_get_fortran_booleans)
EXTERN(PMPI_Abi_get_fortran_info)
EXTERN(PMPI_Abi_get_info)
EXTERN(PMPI_Abi_get_version)
EXTERN(PMPI_Abi_set_fortran_booleans)
EXTERN(PMPI_Abi_set_fortran_info)
EXTERN(PMPI_Abort)
EXTERN(PMPI_Accumulate)
EXTERN(PMPI_Accumulate_c)
EXTERN(PMPI_Add_error_class)
EXTERN(PMPI_Add_error_code)
EXTERN(PMPI_Add_error_string)
EXTERN(PMPI_Address)
EXTERN(PMPI_Aint_add)
EXTERN(PMPI_Aint_diff)
EXTERN(PMPI_Allgather)
EXTERN(PMPI_Allgather_c)
EXTERN(PMPI_Allgather_init)
EXTERN(PMPI_Allgather_init_c)
EXTERN(PMPI_Allgatherv)
EXTERN(PMPI_Allgatherv_c)
EXTERN(PMPI_Allgatherv_init)
EXTERN(PMPI_Allgatherv_init_c)
EXTERN(PMPI_Alloc_mem)
EXTERN(PMPI_Allreduce)
EXTERN(PMPI_Allreduce_c)
EXTERN(PMPI_Allreduce_init)
EXTERN(PMPI_Allreduce_init_c)
EXTERN(PMPI_Alltoall)
EXTERN(PMPI_Alltoall_c)
EXTERN(PMPI_Alltoall_init)
EXTERN(PMPI_Alltoall_init_c)
EXTERN(PMPI_Alltoallv)
EXTERN(PMPI_Alltoallv_c)
EXTERN(PMPI_Alltoallv_init)
EXTERN(PMPI_Alltoallv_init_c)
EXTERN(PMPI_Alltoallw)
EXTERN(PMPI_Alltoallw_c)
EXTERN(PMPI_Alltoallw_init)
EXTERN(PMPI_Alltoallw_init_c)
EXTERN(PMPI_Attr_delete)
EXTERN(PMPI_Attr_get)
EXTERN(PMPI_Attr_put)
EXTERN(PMPI_Barrier)
EXTERN(PMPI_Barrier_init)
EXTERN(PMPI_Bcast)
EXTERN(PMPI_Bcast_c)
EXTERN(PMPI_Bcast_init)
EXTERN(PMPI_Bcast_init_c)
EXTERN(PMPI_Bsend)
EXTERN(PMPI_Bsend_c)
EXTERN(PMPI_Bsend_init)
EXTERN(PMPI_Bsend_init_c)
EXTERN(PMPI_Buffer_attach)
EXTERN(PMPI_Buffer_attach_c)
EXTERN(PMPI_Buffer_detach)
EXTERN(PMPI_Buffer_detach_c)
EXTERN(PMPI_Buffer_flush)
EXTERN(PMPI_Buffer_iflush)
EXTERN(PMPI_Cancel)
EXTERN(PMPI_Cart_coords)
EXTERN(PMPI_Cart_create)
EXTERN(PMPI_Cart_get)
EXTERN(PMPI_Cart_map)
EXTERN(PMPI_Cart_rank)
EXTERN(PMPI_Cart_shift)
EXTERN(PMPI_Cart_sub)
EXTERN(PMPI_Cartdim_get)
EXTERN(PMPI_Close_port)
EXTERN(PMPI_Comm_accept)
EXTERN(PMPI_Comm_attach_buffer)
EXTERN(PMPI_Comm_attach_buffer_c)
EXTERN(PMPI_Comm_c2f)
EXTERN(PMPI_Comm_call_errhandler)
EXTERN(PMPI_Comm_compare)
EXTERN(PMPI_Comm_connect)
EXTERN(PMPI_Comm_create)
EXTERN(PMPI_Comm_create_errhandler)
EXTERN(PMPI_Comm_create_from_group)
EXTERN(PMPI_Comm_create_group)
EXTERN(PMPI_Comm_create_keyval)
EXTERN(PMPI_Comm_delete_attr)
EXTERN(PMPI_Comm_detach_buffer)
EXTERN(PMPI_Comm_detach_buffer_c)
EXTERN(PMPI_Comm_disconnect)
EXTERN(PMPI_Comm_dup)
EXTERN(PMPI_Comm_dup_with_info)
EXTERN(PMPI_Comm_f2c)
EXTERN(PMPI_Comm_flush_buffer)
EXTERN(PMPI_Comm_free)
EXTERN(PMPI_Comm_free_keyval)
EXTERN(PMPI_Comm_fromint)
EXTERN(PMPI_Comm_get_attr)
EXTERN(PMPI_Comm_get_errhandler)
EXTERN(PMPI_Comm_get_info)
EXTERN(PMPI_Comm_get_name)
EXTERN(PMPI_Comm_get_parent)
EXTERN(PMPI_Comm_group)
EXTERN(PMPI_Comm_idup)
EXTERN(PMPI_Comm_idup_with_info)
EXTERN(PMPI_Comm_iflush_buffer)
EXTERN(PMPI_Comm_join)
EXTERN(PMPI_Comm_rank)
EXTERN(PMPI_Comm_remote_group)
EXTERN(PMPI_Comm_remote_size)
EXTERN(PMPI_Comm_set_attr)
EXTERN(PMPI_Comm_set_errhandler)
EXTERN(PMPI_Comm_set_info)
EXTERN(PMPI_Comm_set_name)
EXTERN(PMPI_Comm_size)
EXTERN(PMPI_Comm_spawn)
EXTERN(PMPI_Comm_spawn_multiple)
EXTERN(PMPI_Comm_split)
EXTERN(PMPI_Comm_split_type)
EXTERN(PMPI_Comm_test_inter)
EXTERN(PMPI_Comm_toint)
EXTERN(PMPI_Compare_and_swap)
EXTERN(PMPI_Dims_create)
EXTERN(PMPI_Dist_graph_create)
EXTERN(PMPI_Dist_graph_create_adjacent)
EXTERN(PMPI_Dist_graph_neighbors)
EXTERN(PMPI_Dist_graph_neighbors_count)
EXTERN(PMPI_Errhandler_c2f)
EXTERN(PMPI_Errhandler_create)
EXTERN(PMPI_Errhandler_f2c)
EXTERN(PMPI_Errhandler_free)
EXTERN(PMPI_Errhandler_fromint)
EXTERN(PMPI_Errhandler_get)
EXTERN(PMPI_Errhandler_set)
EXTERN(PMPI_Errhandler_toint)
EXTERN(PMPI_Error_class)
EXTERN(PMPI_Error_string)
EXTERN(PMPI_Exscan)
EXTERN(PMPI_Exscan_c)
EXTERN(PMPI_Exscan_init)
EXTERN(PMPI_Exscan_init_c)
EXTERN(PMPI_Fetch_and_op)
EXTERN(PMPI_File_c2f)
EXTERN(PMPI_File_call_errhandler)
EXTERN(PMPI_File_close)
EXTERN(PMPI_File_create_errhandler)
EXTERN(PMPI_File_delete)
EXTERN(PMPI_File_f2c)
EXTERN(PMPI_File_fromint)
EXTERN(PMPI_File_get_amode)
EXTERN(PMPI_File_get_atomicity)
EXTERN(PMPI_File_get_byte_offset)
EXTERN(PMPI_File_get_errhandler)
EXTERN(PMPI_File_get_group)
EXTERN(PMPI_File_get_info)
EXTERN(PMPI_File_get_position)
EXTERN(PMPI_File_get_position_shared)
EXTERN(PMPI_File_get_size)
EXTERN(PMPI_File_get_type_extent)
EXTERN(PMPI_File_get_type_extent_c)
EXTERN(PMPI_File_get_view)
EXTERN(PMPI_File_iread)
EXTERN(PMPI_File_iread_all)
EXTERN(PMPI_File_iread_all_c)
EXTERN(PMPI_File_iread_at)
EXTERN(PMPI_File_iread_at_all)
EXTERN(PMPI_File_iread_at_all_c)
EXTERN(PMPI_File_iread_at_c)
EXTERN(PMPI_File_iread_c)
EXTERN(PMPI_File_iread_shared)
EXTERN(PMPI_File_iread_shared_c)
EXTERN(PMPI_File_iwrite)
EXTERN(PMPI_File_iwrite_all)
EXTERN(PMPI_File_iwrite_all_c)
EXTERN(PMPI_File_iwrite_at)
EXTERN(PMPI_File_iwrite_at_all)
EXTERN(PMPI_File_iwrite_at_all_c)
EXTERN(PMPI_File_iwrite_at_c)
EXTERN(PMPI_File_iwrite_c)
EXTERN(PMPI_File_iwrite_shared)
EXTERN(PMPI_File_iwrite_shared_c)
EXTERN(PMPI_File_open)
EXTERN(PMPI_File_preallocate)
EXTERN(PMPI_File_read)
EXTERN(PMPI_File_read_all)
EXTERN(PMPI_File_read_all_begin)
EXTERN(PMPI_File_read_all_begin_c)
EXTERN(PMPI_File_read_all_c)
EXTERN(PMPI_File_read_all_end)
EXTERN(PMPI_File_read_at)
EXTERN(PMPI_File_read_at_all)
EXTERN(PMPI_File_read_at_all_begin)
EXTERN(PMPI_File_read_at_all_begin_c)
EXTERN(PMPI_File_read_at_all_c)
EXTERN(PMPI_File_read_at_all_end)
EXTERN(PMPI_File_read_at_c)
EXTERN(PMPI_File_read_c)
EXTERN(PMPI_File_read_ordered)
EXTERN(PMPI_File_read_ordered_begin)
EXTERN(PMPI_File_read_ordered_begin_c)
EXTERN(PMPI_File_read_ordered_c)
EXTERN(PMPI_File_read_ordered_end)
EXTERN(PMPI_File_read_shared)
EXTERN(PMPI_File_read_shared_c)
EXTERN(PMPI_File_seek)
EXTERN(PMPI_File_seek_shared)
EXTERN(PMPI_File_set_atomicity)
EXTERN(PMPI_File_set_errhandler)
EXTERN(PMPI_File_set_info)
EXTERN(PMPI_File_set_size)
EXTERN(PMPI_File_set_view)
EXTERN(PMPI_File_sync)
EXTERN(PMPI_File_toint)
EXTERN(PMPI_File_write)
EXTERN(PMPI_File_write_all)
EXTERN(PMPI_File_write_all_begin)
EXTERN(PMPI_File_write_all_begin_c)
EXTERN(PMPI_File_write_all_c)
EXTERN(PMPI_File_write_all_end)
EXTERN(PMPI_File_write_at)
EXTERN(PMPI_File_write_at_all)
EXTERN(PMPI_File_write_at_all_begin)
EXTERN(PMPI_File_write_at_all_begin_c)
EXTERN(PMPI_File_write_at_all_c)
EXTERN(PMPI_File_write_at_all_end)
EXTERN(PMPI_File_write_at_c)
EXTERN(PMPI_File_write_c)
EXTERN(PMPI_File_write_ordered)
EXTERN(PMPI_File_write_ordered_begin)
EXTERN(PMPI_File_write_ordered_begin_c)
EXTERN(PMPI_File_write_ordered_c)
EXTERN(PMPI_File_write_ordered_end)
EXTERN(PMPI_File_write_shared)
EXTERN(PMPI_File_write_shared_c)
EXTERN(PMPI_Finalize)
EXTERN(PMPI_Finalized)
EXTERN(PMPI_Free_mem)
EXTERN(PMPI_Gather)
EXTERN(PMPI_Gather_c)
EXTERN(PMPI_Gather_init)
EXTERN(PMPI_Gather_init_c)
EXTERN(PMPI_Gatherv)
EXTERN(PMPI_Gatherv_c)
EXTERN(PMPI_Gatherv_init)
EXTERN(PMPI_Gatherv_init_c)
EXTERN(PMPI_Get)
EXTERN(PMPI_Get_accumulate)
EXTERN(PMPI_Get_accumulate_c)
EXTERN(PMPI_Get_address)
EXTERN(PMPI_Get_c)
EXTERN(PMPI_Get_count)
EXTERN(PMPI_Get_count_c)
EXTERN(PMPI_Get_elements)
EXTERN(PMPI_Get_elements_c)
EXTERN(PMPI_Get_elements_x)
EXTERN(PMPI_Get_hw_resource_info)
EXTERN(PMPI_Get_library_version)
EXTERN(PMPI_Get_processor_name)
EXTERN(PMPI_Get_version)
EXTERN(PMPI_Graph_create)
EXTERN(PMPI_Graph_get)
EXTERN(PMPI_Graph_map)
EXTERN(PMPI_Graph_neighbors)
EXTERN(PMPI_Graph_neighbors_count)
EXTERN(PMPI_Graphdims_get)
EXTERN(PMPI_Grequest_complete)
EXTERN(PMPI_Grequest_start)
EXTERN(PMPI_Group_c2f)
EXTERN(PMPI_Group_compare)
EXTERN(PMPI_Group_difference)
EXTERN(PMPI_Group_excl)
EXTERN(PMPI_Group_f2c)
EXTERN(PMPI_Group_free)
EXTERN(PMPI_Group_from_session_pset)
EXTERN(PMPI_Group_fromint)
EXTERN(PMPI_Group_incl)
EXTERN(PMPI_Group_intersection)
EXTERN(PMPI_Group_range_excl)
EXTERN(PMPI_Group_range_incl)
EXTERN(PMPI_Group_rank)
EXTERN(PMPI_Group_size)
EXTERN(PMPI_Group_toint)
EXTERN(PMPI_Group_translate_ranks)
EXTERN(PMPI_Group_union)
EXTERN(PMPI_Iallgather)
EXTERN(PMPI_Iallgather_c)
EXTERN(PMPI_Iallgatherv)
EXTERN(PMPI_Iallgatherv_c)
EXTERN(PMPI_Iallreduce)
EXTERN(PMPI_Iallreduce_c)
EXTERN(PMPI_Ialltoall)
EXTERN(PMPI_Ialltoall_c)
EXTERN(PMPI_Ialltoallv)
EXTERN(PMPI_Ialltoallv_c)
EXTERN(PMPI_Ialltoallw)
EXTERN(PMPI_Ialltoallw_c)
EXTERN(PMPI_Ibarrier)
EXTERN(PMPI_Ibcast)
EXTERN(PMPI_Ibcast_c)
EXTERN(PMPI_Ibsend)
EXTERN(PMPI_Ibsend_c)
EXTERN(PMPI_Iexscan)
EXTERN(PMPI_Iexscan_c)
EXTERN(PMPI_Igather)
EXTERN(PMPI_Igather_c)
EXTERN(PMPI_Igatherv)
EXTERN(PMPI_Igatherv_c)
EXTERN(PMPI_Improbe)
EXTERN(PMPI_Imrecv)
EXTERN(PMPI_Imrecv_c)
EXTERN(PMPI_Ineighbor_allgather)
EXTERN(PMPI_Ineighbor_allgather_c)
EXTERN(PMPI_Ineighbor_allgatherv)
EXTERN(PMPI_Ineighbor_allgatherv_c)
EXTERN(PMPI_Ineighbor_alltoall)
EXTERN(PMPI_Ineighbor_alltoall_c)
EXTERN(PMPI_Ineighbor_alltoallv)
EXTERN(PMPI_Ineighbor_alltoallv_c)
EXTERN(PMPI_Ineighbor_alltoallw)
EXTERN(PMPI_Ineighbor_alltoallw_c)
EXTERN(PMPI_Info_c2f)
EXTERN(PMPI_Info_create)
EXTERN(PMPI_Info_create_env)
EXTERN(PMPI_Info_delete)
EXTERN(PMPI_Info_dup)
EXTERN(PMPI_Info_f2c)
EXTERN(PMPI_Info_free)
EXTERN(PMPI_Info_fromint)
EXTERN(PMPI_Info_get)
EXTERN(PMPI_Info_get_nkeys)
EXTERN(PMPI_Info_get_nthkey)
EXTERN(PMPI_Info_get_string)
EXTERN(PMPI_Info_get_valuelen)
EXTERN(PMPI_Info_set)
EXTERN(PMPI_Info_toint)
EXTERN(PMPI_Init)
EXTERN(PMPI_Init_thread)
EXTERN(PMPI_Initialized)
EXTERN(PMPI_Intercomm_create)
EXTERN(PMPI_Intercomm_create_from_groups)
EXTERN(PMPI_Intercomm_merge)
EXTERN(PMPI_Iprobe)
EXTERN(PMPI_Irecv)
EXTERN(PMPI_Irecv_c)
EXTERN(PMPI_Ireduce)
EXTERN(PMPI_Ireduce_c)
EXTERN(PMPI_Ireduce_scatter)
EXTERN(PMPI_Ireduce_scatter_block)
EXTERN(PMPI_Ireduce_scatter_block_c)
EXTERN(PMPI_Ireduce_scatter_c)
EXTERN(PMPI_Irsend)
EXTERN(PMPI_Irsend_c)
EXTERN(PMPI_Is_thread_main)
EXTERN(PMPI_Iscan)
EXTERN(PMPI_Iscan_c)
EXTERN(PMPI_Iscatter)
EXTERN(PMPI_Iscatter_c)
EXTERN(PMPI_Iscatterv)
EXTERN(PMPI_Iscatterv_c)
EXTERN(PMPI_Isend)
EXTERN(PMPI_Isend_c)
EXTERN(PMPI_Isendrecv)
EXTERN(PMPI_Isendrecv_c)
EXTERN(PMPI_Isendrecv_replace)
EXTERN(PMPI_Isendrecv_replace_c)
EXTERN(PMPI_Issend)
EXTERN(PMPI_Issend_c)
EXTERN(PMPI_Keyval_create)
EXTERN(PMPI_Keyval_free)
EXTERN(PMPI_Lookup_name)
EXTERN(PMPI_Message_c2f)
EXTERN(PMPI_Message_f2c)
EXTERN(PMPI_Message_fromint)
EXTERN(PMPI_Message_toint)
EXTERN(PMPI_Mprobe)
EXTERN(PMPI_Mrecv)
EXTERN(PMPI_Mrecv_c)
EXTERN(PMPI_Neighbor_allgather)
EXTERN(PMPI_Neighbor_allgather_c)
EXTERN(PMPI_Neighbor_allgather_init)
EXTERN(PMPI_Neighbor_allgather_init_c)
EXTERN(PMPI_Neighbor_allgatherv)
EXTERN(PMPI_Neighbor_allgatherv_c)
EXTERN(PMPI_Neighbor_allgatherv_init)
EXTERN(PMPI_Neighbor_allgatherv_init_c)
EXTERN(PMPI_Neighbor_alltoall)
EXTERN(PMPI_Neighbor_alltoall_c)
EXTERN(PMPI_Neighbor_alltoall_init)
EXTERN(PMPI_Neighbor_alltoall_init_c)
EXTERN(PMPI_Neighbor_alltoallv)
EXTERN(PMPI_Neighbor_alltoallv_c)
EXTERN(PMPI_Neighbor_alltoallv_init)
EXTERN(PMPI_Neighbor_alltoallv_init_c)
EXTERN(PMPI_Neighbor_alltoallw)
EXTERN(PMPI_Neighbor_alltoallw_c)
EXTERN(PMPI_Neighbor_alltoallw_init)
EXTERN(PMPI_Neighbor_alltoallw_init_c)
EXTERN(PMPI_Op_c2f)
EXTERN(PMPI_Op_commutative)
EXTERN(PMPI_Op_create)
EXTERN(PMPI_Op_create_c)
EXTERN(PMPI_Op_f2c)
EXTERN(PMPI_Op_free)
EXTERN(PMPI_Op_fromint)
EXTERN(PMPI_Op_toint)
EXTERN(PMPI_Open_port)
EXTERN(PMPI_Pack)
EXTERN(PMPI_Pack_c)
EXTERN(PMPI_Pack_external)
EXTERN(PMPI_Pack_external_c)
EXTERN(PMPI_Pack_external_size)
EXTERN(PMPI_Pack_external_size_c)
EXTERN(PMPI_Pack_size)
EXTERN(PMPI_Pack_size_c)
EXTERN(PMPI_Parrived)
EXTERN(PMPI_Pcontrol)
EXTERN(PMPI_Pready)
EXTERN(PMPI_Pready_list)
EXTERN(PMPI_Pready_range)
EXTERN(PMPI_Precv_init)
EXTERN(PMPI_Probe)
EXTERN(PMPI_Psend_init)
EXTERN(PMPI_Publish_name)
EXTERN(PMPI_Put)
EXTERN(PMPI_Put_c)
EXTERN(PMPI_Query_thread)
EXTERN(PMPI_Raccumulate)
EXTERN(PMPI_Raccumulate_c)
EXTERN(PMPI_Recv)
EXTERN(PMPI_Recv_c)
EXTERN(PMPI_Recv_init)
EXTERN(PMPI_Recv_init_c)
EXTERN(PMPI_Reduce)
EXTERN(PMPI_Reduce_c)
EXTERN(PMPI_Reduce_init)
EXTERN(PMPI_Reduce_init_c)
EXTERN(PMPI_Reduce_local)
EXTERN(PMPI_Reduce_local_c)
EXTERN(PMPI_Reduce_scatter)
EXTERN(PMPI_Reduce_scatter_block)
EXTERN(PMPI_Reduce_scatter_block_c)
EXTERN(PMPI_Reduce_scatter_block_init)
EXTERN(PMPI_Reduce_scatter_block_init_c)
EXTERN(PMPI_Reduce_scatter_c)
EXTERN(PMPI_Reduce_scatter_init)
EXTERN(PMPI_Reduce_scatter_init_c)
EXTERN(PMPI_Register_datarep)
EXTERN(PMPI_Register_datarep_c)
EXTERN(PMPI_Remove_error_class)
EXTERN(PMPI_Remove_error_code)
EXTERN(PMPI_Remove_error_string)
EXTERN(PMPI_Request_c2f)
EXTERN(PMPI_Request_f2c)
EXTERN(PMPI_Request_free)
EXTERN(PMPI_Request_fromint)
EXTERN(PMPI_Request_get_status)
EXTERN(PMPI_Request_get_status_all)
EXTERN(PMPI_Request_get_status_any)
EXTERN(PMPI_Request_get_status_some)
EXTERN(PMPI_Request_toint)
EXTERN(PMPI_Rget)
EXTERN(PMPI_Rget_accumulate)
EXTERN(PMPI_Rget_accumulate_c)
EXTERN(PMPI_Rget_c)
EXTERN(PMPI_Rput)
EXTERN(PMPI_Rput_c)
EXTERN(PMPI_Rsend)
EXTERN(PMPI_Rsend_c)
EXTERN(PMPI_Rsend_init)
EXTERN(PMPI_Rsend_init_c)
EXTERN(PMPI_Scan)
EXTERN(PMPI_Scan_c)
EXTERN(PMPI_Scan_init)
EXTERN(PMPI_Scan_init_c)
EXTERN(PMPI_Scatter)
EXTERN(PMPI_Scatter_c)
EXTERN(PMPI_Scatter_init)
EXTERN(PMPI_Scatter_init_c)
EXTERN(PMPI_Scatterv)
EXTERN(PMPI_Scatterv_c)
EXTERN(PMPI_Scatterv_init)
EXTERN(PMPI_Scatterv_init_c)
EXTERN(PMPI_Send)
EXTERN(PMPI_Send_c)
EXTERN(PMPI_Send_init)
EXTERN(PMPI_Send_init_c)
EXTERN(PMPI_Sendrecv)
EXTERN(PMPI_Sendrecv_c)
EXTERN(PMPI_Sendrecv_replace)
EXTERN(PMPI_Sendrecv_replace_c)
EXTERN(PMPI_Session_attach_buffer)
EXTERN(PMPI_Session_attach_buffer_c)
EXTERN(PMPI_Session_c2f)
EXTERN(PMPI_Session_call_errhandler)
EXTERN(PMPI_Session_create_errhandler)
EXTERN(PMPI_Session_detach_buffer)
EXTERN(PMPI_Session_detach_buffer_c)
EXTERN(PMPI_Session_f2c)
EXTERN(PMPI_Session_finalize)
EXTERN(PMPI_Session_flush_buffer)
EXTERN(PMPI_Session_fromint)
EXTERN(PMPI_Session_get_errhandler)
EXTERN(PMPI_Session_get_info)
EXTERN(PMPI_Session_get_nth_pset)
EXTERN(PMPI_Session_get_num_psets)
EXTERN(PMPI_Session_get_pset_info)
EXTERN(PMPI_Session_iflush_buffer)
EXTERN(PMPI_Session_init)
EXTERN(PMPI_Session_set_errhandler)
EXTERN(PMPI_Session_toint)
EXTERN(PMPI_Ssend)
EXTERN(PMPI_Ssend_c)
EXTERN(PMPI_Ssend_init)
EXTERN(PMPI_Ssend_init_c)
EXTERN(PMPI_Start)
EXTERN(PMPI_Startall)
EXTERN(PMPI_Status_c2f)
EXTERN(PMPI_Status_c2f08)
EXTERN(PMPI_Status_f082c)
EXTERN(PMPI_Status_f082f)
EXTERN(PMPI_Status_f2c)
EXTERN(PMPI_Status_f2f08)
EXTERN(PMPI_Status_get_error)
EXTERN(PMPI_Status_get_source)
EXTERN(PMPI_Status_get_tag)
EXTERN(PMPI_Status_set_cancelled)
EXTERN(PMPI_Status_set_elements)
EXTERN(PMPI_Status_set_elements_c)
EXTERN(PMPI_Status_set_elements_x)
EXTERN(PMPI_Status_set_error)
EXTERN(PMPI_Status_set_source)
EXTERN(PMPI_Status_set_tag)
EXTERN(PMPI_T_category_changed)
EXTERN(PMPI_T_category_get_categories)
EXTERN(PMPI_T_category_get_cvars)
EXTERN(PMPI_T_category_get_events)
EXTERN(PMPI_T_category_get_index)
EXTERN(PMPI_T_category_get_info)
EXTERN(PMPI_T_category_get_num)
EXTERN(PMPI_T_category_get_num_events)
EXTERN(PMPI_T_category_get_pvars)
EXTERN(PMPI_T_cvar_get_index)
EXTERN(PMPI_T_cvar_get_info)
EXTERN(PMPI_T_cvar_get_num)
EXTERN(PMPI_T_cvar_handle_alloc)
EXTERN(PMPI_T_cvar_handle_free)
EXTERN(PMPI_T_cvar_read)
EXTERN(PMPI_T_cvar_write)
EXTERN(PMPI_T_enum_get_info)
EXTERN(PMPI_T_enum_get_item)
EXTERN(PMPI_T_event_callback_get_info)
EXTERN(PMPI_T_event_callback_set_info)
EXTERN(PMPI_T_event_copy)
EXTERN(PMPI_T_event_get_index)
EXTERN(PMPI_T_event_get_info)
EXTERN(PMPI_T_event_get_num)
EXTERN(PMPI_T_event_get_source)
EXTERN(PMPI_T_event_get_timestamp)
EXTERN(PMPI_T_event_handle_alloc)
EXTERN(PMPI_T_event_handle_free)
EXTERN(PMPI_T_event_handle_get_info)
EXTERN(PMPI_T_event_handle_set_info)
EXTERN(PMPI_T_event_read)
EXTERN(PMPI_T_event_register_callback)
EXTERN(PMPI_T_event_set_dropped_handler)
EXTERN(PMPI_T_finalize)
EXTERN(PMPI_T_init_thread)
EXTERN(PMPI_T_pvar_get_index)
EXTERN(PMPI_T_pvar_get_info)
EXTERN(PMPI_T_pvar_get_num)
EXTERN(PMPI_T_pvar_handle_alloc)
EXTERN(PMPI_T_pvar_handle_free)
EXTERN(PMPI_T_pvar_read)
EXTERN(PMPI_T_pvar_readreset)
EXTERN(PMPI_T_pvar_reset)
EXTERN(PMPI_T_pvar_session_create)
EXTERN(PMPI_T_pvar_session_free)
EXTERN(PMPI_T_pvar_start)
EXTERN(PMPI_T_pvar_stop)
EXTERN(PMPI_T_pvar_write)
EXTERN(PMPI_T_source_get_info)
EXTERN(PMPI_T_source_get_num)
EXTERN(PMPI_T_source_get_timestamp)
EXTERN(PMPI_Test)
EXTERN(PMPI_Test_cancelled)
EXTERN(PMPI_Testall)
EXTERN(PMPI_Testany)
EXTERN(PMPI_Testsome)
EXTERN(PMPI_Topo_test)
EXTERN(PMPI_Type_c2f)
EXTERN(PMPI_Type_commit)
EXTERN(PMPI_Type_contiguous)
EXTERN(PMPI_Type_contiguous_c)
EXTERN(PMPI_Type_create_darray)
EXTERN(PMPI_Type_create_darray_c)
EXTERN(PMPI_Type_create_f90_complex)
EXTERN(PMPI_Type_create_f90_integer)
EXTERN(PMPI_Type_create_f90_real)
EXTERN(PMPI_Type_create_hindexed)
EXTERN(PMPI_Type_create_hindexed_block)
EXTERN(PMPI_Type_create_hindexed_block_c)
EXTERN(PMPI_Type_create_hindexed_c)
EXTERN(PMPI_Type_create_hvector)
EXTERN(PMPI_Type_create_hvector_c)
EXTERN(PMPI_Type_create_indexed_block)
EXTERN(PMPI_Type_create_indexed_block_c)
EXTERN(PMPI_Type_create_keyval)
EXTERN(PMPI_Type_create_resized)
EXTERN(PMPI_Type_create_resized_c)
EXTERN(PMPI_Type_create_struct)
EXTERN(PMPI_Type_create_struct_c)
EXTERN(PMPI_Type_create_subarray)
EXTERN(PMPI_Type_create_subarray_c)
EXTERN(PMPI_Type_delete_attr)
EXTERN(PMPI_Type_dup)
EXTERN(PMPI_Type_extent)
EXTERN(PMPI_Type_f2c)
EXTERN(PMPI_Type_free)
EXTERN(PMPI_Type_free_keyval)
EXTERN(PMPI_Type_fromint)
EXTERN(PMPI_Type_get_attr)
EXTERN(PMPI_Type_get_contents)
EXTERN(PMPI_Type_get_contents_c)
EXTERN(PMPI_Type_get_envelope)
EXTERN(PMPI_Type_get_envelope_c)
EXTERN(PMPI_Type_get_extent)
EXTERN(PMPI_Type_get_extent_c)
EXTERN(PMPI_Type_get_extent_x)
EXTERN(PMPI_Type_get_name)
EXTERN(PMPI_Type_get_true_extent)
EXTERN(PMPI_Type_get_true_extent_c)
EXTERN(PMPI_Type_get_true_extent_x)
EXTERN(PMPI_Type_get_value_index)
EXTERN(PMPI_Type_hindexed)
EXTERN(PMPI_Type_hvector)
EXTERN(PMPI_Type_indexed)
EXTERN(PMPI_Type_indexed_c)
EXTERN(PMPI_Type_lb)
EXTERN(PMPI_Type_match_size)
EXTERN(PMPI_Type_set_attr)
EXTERN(PMPI_Type_set_name)
EXTERN(PMPI_Type_size)
EXTERN(PMPI_Type_size_c)
EXTERN(PMPI_Type_size_x)
EXTERN(PMPI_Type_struct)
EXTERN(PMPI_Type_toint)
EXTERN(PMPI_Type_ub)
EXTERN(PMPI_Type_vector)
EXTERN(PMPI_Type_vector_c)
EXTERN(PMPI_Unpack)
EXTERN(PMPI_Unpack_c)
EXTERN(PMPI_Unpack_external)
EXTERN(PMPI_Unpack_external_c)
EXTERN(PMPI_Unpublish_name)
EXTERN(PMPI_Wait)
EXTERN(PMPI_Waitall)
EXTERN(PMPI_Waitany)
EXTERN(PMPI_Waitsome)
EXTERN(PMPI_Win_allocate)
EXTERN(PMPI_Win_allocate_c)
EXTERN(PMPI_Win_allocate_shared)
EXTERN(PMPI_Win_allocate_shared_c)
EXTERN(PMPI_Win_attach)
EXTERN(PMPI_Win_c2f)
EXTERN(PMPI_Win_call_errhandler)
EXTERN(PMPI_Win_complete)
EXTERN(PMPI_Win_create)
EXTERN(PMPI_Win_create_c)
EXTERN(PMPI_Win_create_dynamic)
EXTERN(PMPI_Win_create_errhandler)
EXTERN(PMPI_Win_create_keyval)
EXTERN(PMPI_Win_delete_attr)
EXTERN(PMPI_Win_detach)
EXTERN(PMPI_Win_f2c)
EXTERN(PMPI_Win_fence)
EXTERN(PMPI_Win_flush)
EXTERN(PMPI_Win_flush_all)
EXTERN(PMPI_Win_flush_local)
EXTERN(PMPI_Win_flush_local_all)
EXTERN(PMPI_Win_free)
EXTERN(PMPI_Win_free_keyval)
EXTERN(PMPI_Win_fromint)
EXTERN(PMPI_Win_get_attr)
EXTERN(PMPI_Win_get_errhandler)
EXTERN(PMPI_Win_get_group)
EXTERN(PMPI_Win_get_info)
EXTERN(PMPI_Win_get_name)
EXTERN(PMPI_Win_lock)
EXTERN(PMPI_Win_lock_all)
EXTERN(PMPI_Win_post)
EXTERN(PMPI_Win_set_attr)
EXTERN(PMPI_Win_set_errhandler)
EXTERN(PMPI_Win_set_info)
EXTERN(PMPI_Win_set_name)
EXTERN(PMPI_Win_shared_query)
EXTERN(PMPI_Win_shared_query_c)
EXTERN(PMPI_Win_start)
EXTERN(PMPI_Win_sync)
EXTERN(PMPI_Win_test)
EXTERN(PMPI_Win_toint)
EXTERN(PMPI_Win_unlock)
EXTERN(PMPI_Win_unlock_all)
EXTERN(PMPI_Win_wait)
EXTERN(PMPI_Wtick)
EXTERN(PMPI_Wtime)
VERSION { { global: MPII_Keyval_set_proxy;
MPIR_Dup_fn;
MPIX_Comm_create_errhandler_x;
MPIX_File_create_errhandler_x;
MPIX_Fortran_after;
MPIX_Fortran_comm_get_attr;
MPIX_Fortran_comm_set_attr;
MPIX_Fortran_create_keyval;
MPIX_Fortran_refuse_buffer;
MPIX_Fortran_type_get_attr;
MPIX_Fortran_type_set_attr;
MPIX_Fortran_win_get_attr;
MPIX_Fortran_win_set_attr;
MPIX_Irecv_enqueue;
MPIX_Isend_enqueue;
MPIX_Op_create_x;
MPIX_Waitall_enqueue;
MPIX_Win_create_errhandler_x;
MPI_Abi_get_fortran_booleans;
MPI_Abi_get_fortran_info;
MPI_Abi_get_info;
MPI_Abi_get_version;
MPI_Abi_set_fortran_booleans;
MPI_Abi_set_fortran_info;
MPI_Abort;
MPI_Accumulate;
MPI_Accumulate_c;
MPI_Add_error_class;
MPI_Add_error_code;
MPI_Add_error_string;
MPI_Address;
MPI_Aint_add;
MPI_Aint_diff;
MPI_Allgather;
MPI_Allgather_c;
MPI_Allgather_init;
MPI_Allgather_init_c;
MPI_Allgatherv;
MPI_Allgatherv_c;
MPI_Allgatherv_init;
MPI_Allgatherv_init_c;
MPI_Alloc_mem;
MPI_Allreduce;
MPI_Allreduce_c;
MPI_Allreduce_init;
MPI_Allreduce_init_c;
MPI_Alltoall;
MPI_Alltoall_c;
MPI_Alltoall_init;
MPI_Alltoall_init_c;
MPI_Alltoallv;
MPI_Alltoallv_c;
MPI_Alltoallv_init;
MPI_Alltoallv_init_c;
MPI_Alltoallw;
MPI_Alltoallw_c;
MPI_Alltoallw_init;
MPI_Alltoallw_init_c;
MPI_Attr_delete;
MPI_Attr_get;
MPI_Attr_put;
MPI_Barrier;
MPI_Barrier_init;
MPI_Bcast;
MPI_Bcast_c;
MPI_Bcast_init;
MPI_Bcast_init_c;
MPI_Bsend;
MPI_Bsend_c;
MPI_Bsend_init;
MPI_Bsend_init_c;
MPI_Buffer_attach;
MPI_Buffer_attach_c;
MPI_Buffer_detach;
MPI_Buffer_detach_c;
MPI_Buffer_flush;
MPI_Buffer_iflush;
MPI_Cancel;
MPI_Cart_coords;
MPI_Cart_create;
MPI_Cart_get;
MPI_Cart_map;
MPI_Cart_rank;
MPI_Cart_shift;
MPI_Cart_sub;
MPI_Cartdim_get;
MPI_Close_port;
MPI_Comm_accept;
MPI_Comm_attach_buffer;
MPI_Comm_attach_buffer_c;
MPI_Comm_c2f;
MPI_Comm_call_errhandler;
MPI_Comm_compare;
MPI_Comm_connect;
MPI_Comm_create;
MPI_Comm_create_errhandler;
MPI_Comm_create_from_group;
MPI_Comm_create_group;
MPI_Comm_create_keyval;
MPI_Comm_delete_attr;
MPI_Comm_detach_buffer;
MPI_Comm_detach_buffer_c;
MPI_Comm_disconnect;
MPI_Comm_dup;
MPI_Comm_dup_with_info;
MPI_Comm_f2c;
MPI_Comm_flush_buffer;
MPI_Comm_free;
MPI_Comm_free_keyval;
MPI_Comm_fromint;
MPI_Comm_get_attr;
MPI_Comm_get_errhandler;
MPI_Comm_get_info;
MPI_Comm_get_name;
MPI_Comm_get_parent;
MPI_Comm_group;
MPI_Comm_idup;
MPI_Comm_idup_with_info;
MPI_Comm_iflush_buffer;
MPI_Comm_join;
MPI_Comm_rank;
MPI_Comm_remote_group;
MPI_Comm_remote_size;
MPI_Comm_set_attr;
MPI_Comm_set_errhandler;
MPI_Comm_set_info;
MPI_Comm_set_name;
MPI_Comm_size;
MPI_Comm_spawn;
MPI_Comm_spawn_multiple;
MPI_Comm_split;
MPI_Comm_split_type;
MPI_Comm_test_inter;
MPI_Comm_toint;
MPI_Compare_and_swap;
MPI_Dims_create;
MPI_Dist_graph_create;
MPI_Dist_graph_create_adjacent;
MPI_Dist_graph_neighbors;
MPI_Dist_graph_neighbors_count;
MPI_Errhandler_c2f;
MPI_Errhandler_create;
MPI_Errhandler_f2c;
MPI_Errhandler_free;
MPI_Errhandler_fromint;
MPI_Errhandler_get;
MPI_Errhandler_set;
MPI_Errhandler_toint;
MPI_Error_class;
MPI_Error_string;
MPI_Exscan;
MPI_Exscan_c;
MPI_Exscan_init;
MPI_Exscan_init_c;
MPI_F08_STATUSES_IGNORE;
MPI_F08_STATUS_IGNORE;
MPI_F_STATUSES_IGNORE;
MPI_F_STATUS_IGNORE;
MPI_Fetch_and_op;
MPI_File_c2f;
MPI_File_call_errhandler;
MPI_File_close;
MPI_File_create_errhandler;
MPI_File_delete;
MPI_File_f2c;
MPI_File_fromint;
MPI_File_get_amode;
MPI_File_get_atomicity;
MPI_File_get_byte_offset;
MPI_File_get_errhandler;
MPI_File_get_group;
MPI_File_get_info;
MPI_File_get_position;
MPI_File_get_position_shared;
MPI_File_get_size;
MPI_File_get_type_extent;
MPI_File_get_type_extent_c;
MPI_File_get_view;
MPI_File_iread;
MPI_File_iread_all;
MPI_File_iread_all_c;
MPI_File_iread_at;
MPI_File_iread_at_all;
MPI_File_iread_at_all_c;
MPI_File_iread_at_c;
MPI_File_iread_c;
MPI_File_iread_shared;
MPI_File_iread_shared_c;
MPI_File_iwrite;
MPI_File_iwrite_all;
MPI_File_iwrite_all_c;
MPI_File_iwrite_at;
MPI_File_iwrite_at_all;
MPI_File_iwrite_at_all_c;
MPI_File_iwrite_at_c;
MPI_File_iwrite_c;
MPI_File_iwrite_shared;
MPI_File_iwrite_shared_c;
MPI_File_open;
MPI_File_preallocate;
MPI_File_read;
MPI_File_read_all;
MPI_File_read_all_begin;
MPI_File_read_all_begin_c;
MPI_File_read_all_c;
MPI_File_read_all_end;
MPI_File_read_at;
MPI_File_read_at_all;
MPI_File_read_at_all_begin;
MPI_File_read_at_all_begin_c;
MPI_File_read_at_all_c;
MPI_File_read_at_all_end;
MPI_File_read_at_c;
MPI_File_read_c;
MPI_File_read_ordered;
MPI_File_read_ordered_begin;
MPI_File_read_ordered_begin_c;
MPI_File_read_ordered_c;
MPI_File_read_ordered_end;
MPI_File_read_shared;
MPI_File_read_shared_c;
MPI_File_seek;
MPI_File_seek_shared;
MPI_File_set_atomicity;
MPI_File_set_errhandler;
MPI_File_set_info;
MPI_File_set_size;
MPI_File_set_view;
MPI_File_sync;
MPI_File_toint;
MPI_File_write;
MPI_File_write_all;
MPI_File_write_all_begin;
MPI_File_write_all_begin_c;
MPI_File_write_all_c;
MPI_File_write_all_end;
MPI_File_write_at;
MPI_File_write_at_all;
MPI_File_write_at_all_begin;
MPI_File_write_at_all_begin_c;
MPI_File_write_at_all_c;
MPI_File_write_at_all_end;
MPI_File_write_at_c;
MPI_File_write_c;
MPI_File_write_ordered;
MPI_File_write_ordered_begin;
MPI_File_write_ordered_begin_c;
MPI_File_write_ordered_c;
MPI_File_write_ordered_end;
MPI_File_write_shared;
MPI_File_write_shared_c;
MPI_Finalize;
MPI_Finalized;
MPI_Free_mem;
MPI_Gather;
MPI_Gather_c;
MPI_Gather_init;
MPI_Gather_init_c;
MPI_Gatherv;
MPI_Gatherv_c;
MPI_Gatherv_init;
MPI_Gatherv_init_c;
MPI_Get;
MPI_Get_accumulate;
MPI_Get_accumulate_c;
MPI_Get_address;
MPI_Get_c;
MPI_Get_count;
MPI_Get_count_c;
MPI_Get_elements;
MPI_Get_elements_c;
MPI_Get_elements_x;
MPI_Get_hw_resource_info;
MPI_Get_library_version;
MPI_Get_processor_name;
MPI_Get_version;
MPI_Graph_create;
MPI_Graph_get;
MPI_Graph_map;
MPI_Graph_neighbors;
MPI_Graph_neighbors_count;
MPI_Graphdims_get;
MPI_Grequest_complete;
MPI_Grequest_start;
MPI_Group_c2f;
MPI_Group_compare;
MPI_Group_difference;
MPI_Group_excl;
MPI_Group_f2c;
MPI_Group_free;
MPI_Group_from_session_pset;
MPI_Group_fromint;
MPI_Group_incl;
MPI_Group_intersection;
MPI_Group_range_excl;
MPI_Group_range_incl;
MPI_Group_rank;
MPI_Group_size;
MPI_Group_toint;
MPI_Group_translate_ranks;
MPI_Group_union;
MPI_Iallgather;
MPI_Iallgather_c;
MPI_Iallgatherv;
MPI_Iallgatherv_c;
MPI_Iallreduce;
MPI_Iallreduce_c;
MPI_Ialltoall;
MPI_Ialltoall_c;
MPI_Ialltoallv;
MPI_Ialltoallv_c;
MPI_Ialltoallw;
MPI_Ialltoallw_c;
MPI_Ibarrier;
MPI_Ibcast;
MPI_Ibcast_c;
MPI_Ibsend;
MPI_Ibsend_c;
MPI_Iexscan;
MPI_Iexscan_c;
MPI_Igather;
MPI_Igather_c;
MPI_Igatherv;
MPI_Igatherv_c;
MPI_Improbe;
MPI_Imrecv;
MPI_Imrecv_c;
MPI_Ineighbor_allgather;
MPI_Ineighbor_allgather_c;
MPI_Ineighbor_allgatherv;
MPI_Ineighbor_allgatherv_c;
MPI_Ineighbor_alltoall;
MPI_Ineighbor_alltoall_c;
MPI_Ineighbor_alltoallv;
MPI_Ineighbor_alltoallv_c;
MPI_Ineighbor_alltoallw;
MPI_Ineighbor_alltoallw_c;
MPI_Info_c2f;
MPI_Info_create;
MPI_Info_create_env;
MPI_Info_delete;
MPI_Info_dup;
MPI_Info_f2c;
MPI_Info_free;
MPI_Info_fromint;
MPI_Info_get;
MPI_Info_get_nkeys;
MPI_Info_get_nthkey;
MPI_Info_get_string;
MPI_Info_get_valuelen;
MPI_Info_set;
MPI_Info_toint;
MPI_Init;
MPI_Init_thread;
MPI_Initialized;
MPI_Intercomm_create;
MPI_Intercomm_create_from_groups;
MPI_Intercomm_merge;
MPI_Iprobe;
MPI_Irecv;
MPI_Irecv_c;
MPI_Ireduce;
MPI_Ireduce_c;
MPI_Ireduce_scatter;
MPI_Ireduce_scatter_block;
MPI_Ireduce_scatter_block_c;
MPI_Ireduce_scatter_c;
MPI_Irsend;
MPI_Irsend_c;
MPI_Is_thread_main;
MPI_Iscan;
MPI_Iscan_c;
MPI_Iscatter;
MPI_Iscatter_c;
MPI_Iscatterv;
MPI_Iscatterv_c;
MPI_Isend;
MPI_Isend_c;
MPI_Isendrecv;
MPI_Isendrecv_c;
MPI_Isendrecv_replace;
MPI_Isendrecv_replace_c;
MPI_Issend;
MPI_Issend_c;
MPI_Keyval_create;
MPI_Keyval_free;
MPI_Lookup_name;
MPI_Message_c2f;
MPI_Message_f2c;
MPI_Message_fromint;
MPI_Message_toint;
MPI_Mprobe;
MPI_Mrecv;
MPI_Mrecv_c;
MPI_Neighbor_allgather;
MPI_Neighbor_allgather_c;
MPI_Neighbor_allgather_init;
MPI_Neighbor_allgather_init_c;
MPI_Neighbor_allgatherv;
MPI_Neighbor_allgatherv_c;
MPI_Neighbor_allgatherv_init;
MPI_Neighbor_allgatherv_init_c;
MPI_Neighbor_alltoall;
MPI_Neighbor_alltoall_c;
MPI_Neighbor_alltoall_init;
MPI_Neighbor_alltoall_init_c;
MPI_Neighbor_alltoallv;
MPI_Neighbor_alltoallv_c;
MPI_Neighbor_alltoallv_init;
MPI_Neighbor_alltoallv_init_c;
MPI_Neighbor_alltoallw;
MPI_Neighbor_alltoallw_c;
MPI_Neighbor_alltoallw_init;
MPI_Neighbor_alltoallw_init_c;
MPI_Op_c2f;
MPI_Op_commutative;
MPI_Op_create;
MPI_Op_create_c;
MPI_Op_f2c;
MPI_Op_free;
MPI_Op_fromint;
MPI_Op_toint;
MPI_Open_port;
MPI_Pack;
MPI_Pack_c;
MPI_Pack_external;
MPI_Pack_external_c;
MPI_Pack_external_size;
MPI_Pack_external_size_c;
MPI_Pack_size;
MPI_Pack_size_c;
MPI_Parrived;
MPI_Pcontrol;
MPI_Pready;
MPI_Pready_list;
MPI_Pready_range;
MPI_Precv_init;
MPI_Probe;
MPI_Psend_init;
MPI_Publish_name;
MPI_Put;
MPI_Put_c;
MPI_Query_thread;
MPI_Raccumulate;
MPI_Raccumulate_c;
MPI_Recv;
MPI_Recv_c;
MPI_Recv_init;
MPI_Recv_init_c;
MPI_Reduce;
MPI_Reduce_c;
MPI_Reduce_init;
MPI_Reduce_init_c;
MPI_Reduce_local;
MPI_Reduce_local_c;
MPI_Reduce_scatter;
MPI_Reduce_scatter_block;
MPI_Reduce_scatter_block_c;
MPI_Reduce_scatter_block_init;
MPI_Reduce_scatter_block_init_c;
MPI_Reduce_scatter_c;
MPI_Reduce_scatter_init;
MPI_Reduce_scatter_init_c;
MPI_Register_datarep;
MPI_Register_datarep_c;
MPI_Remove_error_class;
MPI_Remove_error_code;
MPI_Remove_error_string;
MPI_Request_c2f;
MPI_Request_f2c;
MPI_Request_free;
MPI_Request_fromint;
MPI_Request_get_status;
MPI_Request_get_status_all;
MPI_Request_get_status_any;
MPI_Request_get_status_some;
MPI_Request_toint;
MPI_Rget;
MPI_Rget_accumulate;
MPI_Rget_accumulate_c;
MPI_Rget_c;
MPI_Rput;
MPI_Rput_c;
MPI_Rsend;
MPI_Rsend_c;
MPI_Rsend_init;
MPI_Rsend_init_c;
MPI_Scan;
MPI_Scan_c;
MPI_Scan_init;
MPI_Scan_init_c;
MPI_Scatter;
MPI_Scatter_c;
MPI_Scatter_init;
MPI_Scatter_init_c;
MPI_Scatterv;
MPI_Scatterv_c;
MPI_Scatterv_init;
MPI_Scatterv_init_c;
MPI_Send;
MPI_Send_c;
MPI_Send_init;
MPI_Send_init_c;
MPI_Sendrecv;
MPI_Sendrecv_c;
MPI_Sendrecv_replace;
MPI_Sendrecv_replace_c;
MPI_Session_attach_buffer;
MPI_Session_attach_buffer_c;
MPI_Session_c2f;
MPI_Session_call_errhandler;
MPI_Session_create_errhandler;
MPI_Session_detach_buffer;
MPI_Session_detach_buffer_c;
MPI_Session_f2c;
MPI_Session_finalize;
MPI_Session_flush_buffer;
MPI_Session_fromint;
MPI_Session_get_errhandler;
MPI_Session_get_info;
MPI_Session_get_nth_pset;
MPI_Session_get_num_psets;
MPI_Session_get_pset_info;
MPI_Session_iflush_buffer;
MPI_Session_init;
MPI_Session_set_errhandler;
MPI_Session_toint;
MPI_Ssend;
MPI_Ssend_c;
MPI_Ssend_init;
MPI_Ssend_init_c;
MPI_Start;
MPI_Startall;
MPI_Status_c2f;
MPI_Status_c2f08;
MPI_Status_f082c;
MPI_Status_f082f;
MPI_Status_f2c;
MPI_Status_f2f08;
MPI_Status_get_error;
MPI_Status_get_source;
MPI_Status_get_tag;
MPI_Status_set_cancelled;
MPI_Status_set_elements;
MPI_Status_set_elements_c;
MPI_Status_set_elements_x;
MPI_Status_set_error;
MPI_Status_set_source;
MPI_Status_set_tag;
MPI_T_PVAR_ALL_HANDLES;
MPI_T_category_changed;
MPI_T_category_get_categories;
MPI_T_category_get_cvars;
MPI_T_category_get_events;
MPI_T_category_get_index;
MPI_T_category_get_info;
MPI_T_category_get_num;
MPI_T_category_get_num_events;
MPI_T_category_get_pvars;
MPI_T_cvar_get_index;
MPI_T_cvar_get_info;
MPI_T_cvar_get_num;
MPI_T_cvar_handle_alloc;
MPI_T_cvar_handle_free;
MPI_T_cvar_read;
MPI_T_cvar_write;
MPI_T_enum_get_info;
MPI_T_enum_get_item;
MPI_T_event_callback_get_info;
MPI_T_event_callback_set_info;
MPI_T_event_copy;
MPI_T_event_get_index;
MPI_T_event_get_info;
MPI_T_event_get_num;
MPI_T_event_get_source;
MPI_T_event_get_timestamp;
MPI_T_event_handle_alloc;
MPI_T_event_handle_free;
MPI_T_event_handle_get_info;
MPI_T_event_handle_set_info;
MPI_T_event_read;
MPI_T_event_register_callback;
MPI_T_event_set_dropped_handler;
MPI_T_finalize;
MPI_T_init_thread;
MPI_T_pvar_get_index;
MPI_T_pvar_get_info;
MPI_T_pvar_get_num;
MPI_T_pvar_handle_alloc;
MPI_T_pvar_handle_free;
MPI_T_pvar_read;
MPI_T_pvar_readreset;
MPI_T_pvar_reset;
MPI_T_pvar_session_create;
MPI_T_pvar_session_free;
MPI_T_pvar_start;
MPI_T_pvar_stop;
MPI_T_pvar_write;
MPI_T_source_get_info;
MPI_T_source_get_num;
MPI_T_source_get_timestamp;
MPI_Test;
MPI_Test_cancelled;
MPI_Testall;
MPI_Testany;
MPI_Testsome;
MPI_Topo_test;
MPI_Type_c2f;
MPI_Type_commit;
MPI_Type_contiguous;
MPI_Type_contiguous_c;
MPI_Type_create_darray;
MPI_Type_create_darray_c;
MPI_Type_create_f90_complex;
MPI_Type_create_f90_integer;
MPI_Type_create_f90_real;
MPI_Type_create_hindexed;
MPI_Type_create_hindexed_block;
MPI_Type_create_hindexed_block_c;
MPI_Type_create_hindexed_c;
MPI_Type_create_hvector;
MPI_Type_create_hvector_c;
MPI_Type_create_indexed_block;
MPI_Type_create_indexed_block_c;
MPI_Type_create_keyval;
MPI_Type_create_resized;
MPI_Type_create_resized_c;
MPI_Type_create_struct;
MPI_Type_create_struct_c;
MPI_Type_create_subarray;
MPI_Type_create_subarray_c;
MPI_Type_delete_attr;
MPI_Type_dup;
MPI_Type_extent;
MPI_Type_f2c;
MPI_Type_free;
MPI_Type_free_keyval;
MPI_Type_fromint;
MPI_Type_get_attr;
MPI_Type_get_contents;
MPI_Type_get_contents_c;
MPI_Type_get_envelope;
MPI_Type_get_envelope_c;
MPI_Type_get_extent;
MPI_Type_get_extent_c;
MPI_Type_get_extent_x;
MPI_Type_get_name;
MPI_Type_get_true_extent;
MPI_Type_get_true_extent_c;
MPI_Type_get_true_extent_x;
MPI_Type_get_value_index;
MPI_Type_hindexed;
MPI_Type_hvector;
MPI_Type_indexed;
MPI_Type_indexed_c;
MPI_Type_lb;
MPI_Type_match_size;
MPI_Type_set_attr;
MPI_Type_set_name;
MPI_Type_size;
MPI_Type_size_c;
MPI_Type_size_x;
MPI_Type_struct;
MPI_Type_toint;
MPI_Type_ub;
MPI_Type_vector;
MPI_Type_vector_c;
MPI_UNWEIGHTED;
MPI_Unpack;
MPI_Unpack_c;
MPI_Unpack_external;
MPI_Unpack_external_c;
MPI_Unpublish_name;
MPI_WEIGHTS_EMPTY;
MPI_Wait;
MPI_Waitall;
MPI_Waitany;
MPI_Waitsome;
MPI_Win_allocate;
MPI_Win_allocate_c;
MPI_Win_allocate_shared;
MPI_Win_allocate_shared_c;
MPI_Win_attach;
MPI_Win_c2f;
MPI_Win_call_errhandler;
MPI_Win_complete;
MPI_Win_create;
MPI_Win_create_c;
MPI_Win_create_dynamic;
MPI_Win_create_errhandler;
MPI_Win_create_keyval;
MPI_Win_delete_attr;
MPI_Win_detach;
MPI_Win_f2c;
MPI_Win_fence;
MPI_Win_flush;
MPI_Win_flush_all;
MPI_Win_flush_local;
MPI_Win_flush_local_all;
MPI_Win_free;
MPI_Win_free_keyval;
MPI_Win_fromint;
MPI_Win_get_attr;
MPI_Win_get_errhandler;
MPI_Win_get_group;
MPI_Win_get_info;
MPI_Win_get_name;
MPI_Win_lock;
MPI_Win_lock_all;
MPI_Win_post;
MPI_Win_set_attr;
MPI_Win_set_errhandler;
MPI_Win_set_info;
MPI_Win_set_name;
MPI_Win_shared_query;
MPI_Win_shared_query_c;
MPI_Win_start;
MPI_Win_sync;
MPI_Win_test;
MPI_Win_toint;
MPI_Win_unlock;
MPI_Win_unlock_all;
MPI_Win_wait;
MPI_Wtick;
MPI_Wtime;
PMPII_Keyval_set_proxy;
PMPIX_Comm_create_errhandler_x;
PMPIX_File_create_errhandler_x;
PMPIX_Fortran_after;
PMPIX_Fortran_comm_get_attr;
PMPIX_Fortran_comm_set_attr;
PMPIX_Fortran_create_keyval;
PMPIX_Fortran_refuse_buffer;
PMPIX_Fortran_type_get_attr;
PMPIX_Fortran_type_set_attr;
PMPIX_Fortran_win_get_attr;
PMPIX_Fortran_win_set_attr;
PMPIX_Irecv_enqueue;
PMPIX_Isend_enqueue;
PMPIX_Op_create_x;
PMPIX_Waitall_enqueue;
PMPIX_Win_create_errhandler_x;
PMPI_Abi_get_fortran_booleans;
PMPI_Abi_get_fortran_info;
PMPI_Abi_get_info;
PMPI_Abi_get_version;
PMPI_Abi_set_fortran_booleans;
PMPI_Abi_set_fortran_info;
PMPI_Abort;
PMPI_Accumulate;
PMPI_Accumulate_c;
PMPI_Add_error_class;
PMPI_Add_error_code;
PMPI_Add_error_string;
PMPI_Address;
PMPI_Aint_add;
PMPI_Aint_diff;
PMPI_Allgather;
PMPI_Allgather_c;
PMPI_Allgather_init;
PMPI_Allgather_init_c;
PMPI_Allgatherv;
PMPI_Allgatherv_c;
PMPI_Allgatherv_init;
PMPI_Allgatherv_init_c;
PMPI_Alloc_mem;
PMPI_Allreduce;
PMPI_Allreduce_c;
PMPI_Allreduce_init;
PMPI_Allreduce_init_c;
PMPI_Alltoall;
PMPI_Alltoall_c;
PMPI_Alltoall_init;
PMPI_Alltoall_init_c;
PMPI_Alltoallv;
PMPI_Alltoallv_c;
PMPI_Alltoallv_init;
PMPI_Alltoallv_init_c;
PMPI_Alltoallw;
PMPI_Alltoallw_c;
PMPI_Alltoallw_init;
PMPI_Alltoallw_init_c;
PMPI_Attr_delete;
PMPI_Attr_get;
PMPI_Attr_put;
PMPI_Barrier;
PMPI_Barrier_init;
PMPI_Bcast;
PMPI_Bcast_c;
PMPI_Bcast_init;
PMPI_Bcast_init_c;
PMPI_Bsend;
PMPI_Bsend_c;
PMPI_Bsend_init;
PMPI_Bsend_init_c;
PMPI_Buffer_attach;
PMPI_Buffer_attach_c;
PMPI_Buffer_detach;
PMPI_Buffer_detach_c;
PMPI_Buffer_flush;
PMPI_Buffer_iflush;
PMPI_Cancel;
PMPI_Cart_coords;
PMPI_Cart_create;
PMPI_Cart_get;
PMPI_Cart_map;
PMPI_Cart_rank;
PMPI_Cart_shift;
PMPI_Cart_sub;
PMPI_Cartdim_get;
PMPI_Close_port;
PMPI_Comm_accept;
PMPI_Comm_attach_buffer;
PMPI_Comm_attach_buffer_c;
PMPI_Comm_c2f;
PMPI_Comm_call_errhandler;
PMPI_Comm_compare;
PMPI_Comm_connect;
PMPI_Comm_create;
PMPI_Comm_create_errhandler;
PMPI_Comm_create_from_group;
PMPI_Comm_create_group;
PMPI_Comm_create_keyval;
PMPI_Comm_delete_attr;
PMPI_Comm_detach_buffer;
PMPI_Comm_detach_buffer_c;
PMPI_Comm_disconnect;
PMPI_Comm_dup;
PMPI_Comm_dup_with_info;
PMPI_Comm_f2c;
PMPI_Comm_flush_buffer;
PMPI_Comm_free;
PMPI_Comm_free_keyval;
PMPI_Comm_fromint;
PMPI_Comm_get_attr;
PMPI_Comm_get_errhandler;
PMPI_Comm_get_info;
PMPI_Comm_get_name;
PMPI_Comm_get_parent;
PMPI_Comm_group;
PMPI_Comm_idup;
PMPI_Comm_idup_with_info;
PMPI_Comm_iflush_buffer;
PMPI_Comm_join;
PMPI_Comm_rank;
PMPI_Comm_remote_group;
PMPI_Comm_remote_size;
PMPI_Comm_set_attr;
PMPI_Comm_set_errhandler;
PMPI_Comm_set_info;
PMPI_Comm_set_name;
PMPI_Comm_size;
PMPI_Comm_spawn;
PMPI_Comm_spawn_multiple;
PMPI_Comm_split;
PMPI_Comm_split_type;
PMPI_Comm_test_inter;
PMPI_Comm_toint;
PMPI_Compare_and_swap;
PMPI_Dims_create;
PMPI_Dist_graph_create;
PMPI_Dist_graph_create_adjacent;
PMPI_Dist_graph_neighbors;
PMPI_Dist_graph_neighbors_count;
PMPI_Errhandler_c2f;
PMPI_Errhandler_create;
PMPI_Errhandler_f2c;
PMPI_Errhandler_free;
PMPI_Errhandler_fromint;
PMPI_Errhandler_get;
PMPI_Errhandler_set;
PMPI_Errhandler_toint;
PMPI_Error_class;
PMPI_Error_string;
PMPI_Exscan;
PMPI_Exscan_c;
PMPI_Exscan_init;
PMPI_Exscan_init_c;
PMPI_Fetch_and_op;
PMPI_File_c2f;
PMPI_File_call_errhandler;
PMPI_File_close;
PMPI_File_create_errhandler;
PMPI_File_delete;
PMPI_File_f2c;
PMPI_File_fromint;
PMPI_File_get_amode;
PMPI_File_get_atomicity;
PMPI_File_get_byte_offset;
PMPI_File_get_errhandler;
PMPI_File_get_group;
PMPI_File_get_info;
PMPI_File_get_position;
PMPI_File_get_position_shared;
PMPI_File_get_size;
PMPI_File_get_type_extent;
PMPI_File_get_type_extent_c;
PMPI_File_get_view;
PMPI_File_iread;
PMPI_File_iread_all;
PMPI_File_iread_all_c;
PMPI_File_iread_at;
PMPI_File_iread_at_all;
PMPI_File_iread_at_all_c;
PMPI_File_iread_at_c;
PMPI_File_iread_c;
PMPI_File_iread_shared;
PMPI_File_iread_shared_c;
PMPI_File_iwrite;
PMPI_File_iwrite_all;
PMPI_File_iwrite_all_c;
PMPI_File_iwrite_at;
PMPI_File_iwrite_at_all;
PMPI_File_iwrite_at_all_c;
PMPI_File_iwrite_at_c;
PMPI_File_iwrite_c;
PMPI_File_iwrite_shared;
PMPI_File_iwrite_shared_c;
PMPI_File_open;
PMPI_File_preallocate;
PMPI_File_read;
PMPI_File_read_all;
PMPI_File_read_all_begin;
PMPI_File_read_all_begin_c;
PMPI_File_read_all_c;
PMPI_File_read_all_end;
PMPI_File_read_at;
PMPI_File_read_at_all;
PMPI_File_read_at_all_begin;
PMPI_File_read_at_all_begin_c;
PMPI_File_read_at_all_c;
PMPI_File_read_at_all_end;
PMPI_File_read_at_c;
PMPI_File_read_c;
PMPI_File_read_ordered;
PMPI_File_read_ordered_begin;
PMPI_File_read_ordered_begin_c;
PMPI_File_read_ordered_c;
PMPI_File_read_ordered_end;
PMPI_File_read_shared;
PMPI_File_read_shared_c;
PMPI_File_seek;
PMPI_File_seek_shared;
PMPI_File_set_atomicity;
PMPI_File_set_errhandler;
PMPI_File_set_info;
PMPI_File_set_size;
PMPI_File_set_view;
PMPI_File_sync;
PMPI_File_toint;
PMPI_File_write;
PMPI_File_write_all;
PMPI_File_write_all_begin;
PMPI_File_write_all_begin_c;
PMPI_File_write_all_c;
PMPI_File_write_all_end;
PMPI_File_write_at;
PMPI_File_write_at_all;
PMPI_File_write_at_all_begin;
PMPI_File_write_at_all_begin_c;
PMPI_File_write_at_all_c;
PMPI_File_write_at_all_end;
PMPI_File_write_at_c;
PMPI_File_write_c;
PMPI_File_write_ordered;
PMPI_File_write_ordered_begin;
PMPI_File_write_ordered_begin_c;
PMPI_File_write_ordered_c;
PMPI_File_write_ordered_end;
PMPI_File_write_shared;
PMPI_File_write_shared_c;
PMPI_Finalize;
PMPI_Finalized;
PMPI_Free_mem;
PMPI_Gather;
PMPI_Gather_c;
PMPI_Gather_init;
PMPI_Gather_init_c;
PMPI_Gatherv;
PMPI_Gatherv_c;
PMPI_Gatherv_init;
PMPI_Gatherv_init_c;
PMPI_Get;
PMPI_Get_accumulate;
PMPI_Get_accumulate_c;
PMPI_Get_address;
PMPI_Get_c;
PMPI_Get_count;
PMPI_Get_count_c;
PMPI_Get_elements;
PMPI_Get_elements_c;
PMPI_Get_elements_x;
PMPI_Get_hw_resource_info;
PMPI_Get_library_version;
PMPI_Get_processor_name;
PMPI_Get_version;
PMPI_Graph_create;
PMPI_Graph_get;
PMPI_Graph_map;
PMPI_Graph_neighbors;
PMPI_Graph_neighbors_count;
PMPI_Graphdims_get;
PMPI_Grequest_complete;
PMPI_Grequest_start;
PMPI_Group_c2f;
PMPI_Group_compare;
PMPI_Group_difference;
PMPI_Group_excl;
PMPI_Group_f2c;
PMPI_Group_free;
PMPI_Group_from_session_pset;
PMPI_Group_fromint;
PMPI_Group_incl;
PMPI_Group_intersection;
PMPI_Group_range_excl;
PMPI_Group_range_incl;
PMPI_Group_rank;
PMPI_Group_size;
PMPI_Group_toint;
PMPI_Group_translate_ranks;
PMPI_Group_union;
PMPI_Iallgather;
PMPI_Iallgather_c;
PMPI_Iallgatherv;
PMPI_Iallgatherv_c;
PMPI_Iallreduce;
PMPI_Iallreduce_c;
PMPI_Ialltoall;
PMPI_Ialltoall_c;
PMPI_Ialltoallv;
PMPI_Ialltoallv_c;
PMPI_Ialltoallw;
PMPI_Ialltoallw_c;
PMPI_Ibarrier;
PMPI_Ibcast;
PMPI_Ibcast_c;
PMPI_Ibsend;
PMPI_Ibsend_c;
PMPI_Iexscan;
PMPI_Iexscan_c;
PMPI_Igather;
PMPI_Igather_c;
PMPI_Igatherv;
PMPI_Igatherv_c;
PMPI_Improbe;
PMPI_Imrecv;
PMPI_Imrecv_c;
PMPI_Ineighbor_allgather;
PMPI_Ineighbor_allgather_c;
PMPI_Ineighbor_allgatherv;
PMPI_Ineighbor_allgatherv_c;
PMPI_Ineighbor_alltoall;
PMPI_Ineighbor_alltoall_c;
PMPI_Ineighbor_alltoallv;
PMPI_Ineighbor_alltoallv_c;
PMPI_Ineighbor_alltoallw;
PMPI_Ineighbor_alltoallw_c;
PMPI_Info_c2f;
PMPI_Info_create;
PMPI_Info_create_env;
PMPI_Info_delete;
PMPI_Info_dup;
PMPI_Info_f2c;
PMPI_Info_free;
PMPI_Info_fromint;
PMPI_Info_get;
PMPI_Info_get_nkeys;
PMPI_Info_get_nthkey;
PMPI_Info_get_string;
PMPI_Info_get_valuelen;
PMPI_Info_set;
PMPI_Info_toint;
PMPI_Init;
PMPI_Init_thread;
PMPI_Initialized;
PMPI_Intercomm_create;
PMPI_Intercomm_create_from_groups;
PMPI_Intercomm_merge;
PMPI_Iprobe;
PMPI_Irecv;
PMPI_Irecv_c;
PMPI_Ireduce;
PMPI_Ireduce_c;
PMPI_Ireduce_scatter;
PMPI_Ireduce_scatter_block;
PMPI_Ireduce_scatter_block_c;
PMPI_Ireduce_scatter_c;
PMPI_Irsend;
PMPI_Irsend_c;
PMPI_Is_thread_main;
PMPI_Iscan;
PMPI_Iscan_c;
PMPI_Iscatter;
PMPI_Iscatter_c;
PMPI_Iscatterv;
PMPI_Iscatterv_c;
PMPI_Isend;
PMPI_Isend_c;
PMPI_Isendrecv;
PMPI_Isendrecv_c;
PMPI_Isendrecv_replace;
PMPI_Isendrecv_replace_c;
PMPI_Issend;
PMPI_Issend_c;
PMPI_Keyval_create;
PMPI_Keyval_free;
PMPI_Lookup_name;
PMPI_Message_c2f;
PMPI_Message_f2c;
PMPI_Message_fromint;
PMPI_Message_toint;
PMPI_Mprobe;
PMPI_Mrecv;
PMPI_Mrecv_c;
PMPI_Neighbor_allgather;
PMPI_Neighbor_allgather_c;
PMPI_Neighbor_allgather_init;
PMPI_Neighbor_allgather_init_c;
PMPI_Neighbor_allgatherv;
PMPI_Neighbor_allgatherv_c;
PMPI_Neighbor_allgatherv_init;
PMPI_Neighbor_allgatherv_init_c;
PMPI_Neighbor_alltoall;
PMPI_Neighbor_alltoall_c;
PMPI_Neighbor_alltoall_init;
PMPI_Neighbor_alltoall_init_c;
PMPI_Neighbor_alltoallv;
PMPI_Neighbor_alltoallv_c;
PMPI_Neighbor_alltoallv_init;
PMPI_Neighbor_alltoallv_init_c;
PMPI_Neighbor_alltoallw;
PMPI_Neighbor_alltoallw_c;
PMPI_Neighbor_alltoallw_init;
PMPI_Neighbor_alltoallw_init_c;
PMPI_Op_c2f;
PMPI_Op_commutative;
PMPI_Op_create;
PMPI_Op_create_c;
PMPI_Op_f2c;
PMPI_Op_free;
PMPI_Op_fromint;
PMPI_Op_toint;
PMPI_Open_port;
PMPI_Pack;
PMPI_Pack_c;
PMPI_Pack_external;
PMPI_Pack_external_c;
PMPI_Pack_external_size;
PMPI_Pack_external_size_c;
PMPI_Pack_size;
PMPI_Pack_size_c;
PMPI_Parrived;
PMPI_Pcontrol;
PMPI_Pready;
PMPI_Pready_list;
PMPI_Pready_range;
PMPI_Precv_init;
PMPI_Probe;
PMPI_Psend_init;
PMPI_Publish_name;
PMPI_Put;
PMPI_Put_c;
PMPI_Query_thread;
PMPI_Raccumulate;
PMPI_Raccumulate_c;
PMPI_Recv;
PMPI_Recv_c;
PMPI_Recv_init;
PMPI_Recv_init_c;
PMPI_Reduce;
PMPI_Reduce_c;
PMPI_Reduce_init;
PMPI_Reduce_init_c;
PMPI_Reduce_local;
PMPI_Reduce_local_c;
PMPI_Reduce_scatter;
PMPI_Reduce_scatter_block;
PMPI_Reduce_scatter_block_c;
PMPI_Reduce_scatter_block_init;
PMPI_Reduce_scatter_block_init_c;
PMPI_Reduce_scatter_c;
PMPI_Reduce_scatter_init;
PMPI_Reduce_scatter_init_c;
PMPI_Register_datarep;
PMPI_Register_datarep_c;
PMPI_Remove_error_class;
PMPI_Remove_error_code;
PMPI_Remove_error_string;
PMPI_Request_c2f;
PMPI_Request_f2c;
PMPI_Request_free;
PMPI_Request_fromint;
PMPI_Request_get_status;
PMPI_Request_get_status_all;
PMPI_Request_get_status_any;
PMPI_Request_get_status_some;
PMPI_Request_toint;
PMPI_Rget;
PMPI_Rget_accumulate;
PMPI_Rget_accumulate_c;
PMPI_Rget_c;
PMPI_Rput;
PMPI_Rput_c;
PMPI_Rsend;
PMPI_Rsend_c;
PMPI_Rsend_init;
PMPI_Rsend_init_c;
PMPI_Scan;
PMPI_Scan_c;
PMPI_Scan_init;
PMPI_Scan_init_c;
PMPI_Scatter;
PMPI_Scatter_c;
PMPI_Scatter_init;
PMPI_Scatter_init_c;
PMPI_Scatterv;
PMPI_Scatterv_c;
PMPI_Scatterv_init;
PMPI_Scatterv_init_c;
PMPI_Send;
PMPI_Send_c;
PMPI_Send_init;
PMPI_Send_init_c;
PMPI_Sendrecv;
PMPI_Sendrecv_c;
PMPI_Sendrecv_replace;
PMPI_Sendrecv_replace_c;
PMPI_Session_attach_buffer;
PMPI_Session_attach_buffer_c;
PMPI_Session_c2f;
PMPI_Session_call_errhandler;
PMPI_Session_create_errhandler;
PMPI_Session_detach_buffer;
PMPI_Session_detach_buffer_c;
PMPI_Session_f2c;
PMPI_Session_finalize;
PMPI_Session_flush_buffer;
PMPI_Session_fromint;
PMPI_Session_get_errhandler;
PMPI_Session_get_info;
PMPI_Session_get_nth_pset;
PMPI_Session_get_num_psets;
PMPI_Session_get_pset_info;
PMPI_Session_iflush_buffer;
PMPI_Session_init;
PMPI_Session_set_errhandler;
PMPI_Session_toint;
PMPI_Ssend;
PMPI_Ssend_c;
PMPI_Ssend_init;
PMPI_Ssend_init_c;
PMPI_Start;
PMPI_Startall;
PMPI_Status_c2f;
PMPI_Status_c2f08;
PMPI_Status_f082c;
PMPI_Status_f082f;
PMPI_Status_f2c;
PMPI_Status_f2f08;
PMPI_Status_get_error;
PMPI_Status_get_source;
PMPI_Status_get_tag;
PMPI_Status_set_cancelled;
PMPI_Status_set_elements;
PMPI_Status_set_elements_c;
PMPI_Status_set_elements_x;
PMPI_Status_set_error;
PMPI_Status_set_source;
PMPI_Status_set_tag;
PMPI_T_category_changed;
PMPI_T_category_get_categories;
PMPI_T_category_get_cvars;
PMPI_T_category_get_events;
PMPI_T_category_get_index;
PMPI_T_category_get_info;
PMPI_T_category_get_num;
PMPI_T_category_get_num_events;
PMPI_T_category_get_pvars;
PMPI_T_cvar_get_index;
PMPI_T_cvar_get_info;
PMPI_T_cvar_get_num;
PMPI_T_cvar_handle_alloc;
PMPI_T_cvar_handle_free;
PMPI_T_cvar_read;
PMPI_T_cvar_write;
PMPI_T_enum_get_info;
PMPI_T_enum_get_item;
PMPI_T_event_callback_get_info;
PMPI_T_event_callback_set_info;
PMPI_T_event_copy;
PMPI_T_event_get_index;
PMPI_T_event_get_info;
PMPI_T_event_get_num;
PMPI_T_event_get_source;
PMPI_T_event_get_timestamp;
PMPI_T_event_handle_alloc;
PMPI_T_event_handle_free;
PMPI_T_event_handle_get_info;
PMPI_T_event_handle_set_info;
PMPI_T_event_read;
PMPI_T_event_register_callback;
PMPI_T_event_set_dropped_handler;
PMPI_T_finalize;
PMPI_T_init_thread;
PMPI_T_pvar_get_index;
PMPI_T_pvar_get_info;
PMPI_T_pvar_get_num;
PMPI_T_pvar_handle_alloc;
PMPI_T_pvar_handle_free;
PMPI_T_pvar_read;
PMPI_T_pvar_readreset;
PMPI_T_pvar_reset;
PMPI_T_pvar_session_create;
PMPI_T_pvar_session_free;
PMPI_T_pvar_start;
PMPI_T_pvar_stop;
PMPI_T_pvar_write;
PMPI_T_source_get_info;
PMPI_T_source_get_num;
PMPI_T_source_get_timestamp;
PMPI_Test;
PMPI_Test_cancelled;
PMPI_Testall;
PMPI_Testany;
PMPI_Testsome;
PMPI_Topo_test;
PMPI_Type_c2f;
PMPI_Type_commit;
PMPI_Type_contiguous;
PMPI_Type_contiguous_c;
PMPI_Type_create_darray;
PMPI_Type_create_darray_c;
PMPI_Type_create_f90_complex;
PMPI_Type_create_f90_integer;
PMPI_Type_create_f90_real;
PMPI_Type_create_hindexed;
PMPI_Type_create_hindexed_block;
PMPI_Type_create_hindexed_block_c;
PMPI_Type_create_hindexed_c;
PMPI_Type_create_hvector;
PMPI_Type_create_hvector_c;
PMPI_Type_create_indexed_block;
PMPI_Type_create_indexed_block_c;
PMPI_Type_create_keyval;
PMPI_Type_create_resized;
PMPI_Type_create_resized_c;
PMPI_Type_create_struct;
PMPI_Type_create_struct_c;
PMPI_Type_create_subarray;
PMPI_Type_create_subarray_c;
PMPI_Type_delete_attr;
PMPI_Type_dup;
PMPI_Type_extent;
PMPI_Type_f2c;
PMPI_Type_free;
PMPI_Type_free_keyval;
PMPI_Type_fromint;
PMPI_Type_get_attr;
PMPI_Type_get_contents;
PMPI_Type_get_contents_c;
PMPI_Type_get_envelope;
PMPI_Type_get_envelope_c;
PMPI_Type_get_extent;
PMPI_Type_get_extent_c;
PMPI_Type_get_extent_x;
PMPI_Type_get_name;
PMPI_Type_get_true_extent;
PMPI_Type_get_true_extent_c;
PMPI_Type_get_true_extent_x;
PMPI_Type_get_value_index;
PMPI_Type_hindexed;
PMPI_Type_hvector;
PMPI_Type_indexed;
PMPI_Type_indexed_c;
PMPI_Type_lb;
PMPI_Type_match_size;
PMPI_Type_set_attr;
PMPI_Type_set_name;
PMPI_Type_size;
PMPI_Type_size_c;
PMPI_Type_size_x;
PMPI_Type_struct;
PMPI_Type_toint;
PMPI_Type_ub;
PMPI_Type_vector;
PMPI_Type_vector_c;
PMPI_Unpack;
PMPI_Unpack_c;
PMPI_Unpack_external;
PMPI_Unpack_external_c;
PMPI_Unpublish_name;
PMPI_Wait;
PMPI_Waitall;
PMPI_Waitany;
PMPI_Waitsome;
PMPI_Win_allocate;
PMPI_Win_allocate_c;
PMPI_Win_allocate_shared;
PMPI_Win_allocate_shared_c;
PMPI_Win_attach;
PMPI_Win_c2f;
PMPI_Win_call_errhandler;
PMPI_Win_complete;
PMPI_Win_create;
PMPI_Win_create_c;
PMPI_Win_create_dynamic;
PMPI_Win_create_errhandler;
PMPI_Win_create_keyval;
PMPI_Win_delete_attr;
PMPI_Win_detach;
PMPI_Win_f2c;
PMPI_Win_fence;
PMPI_Win_flush;
PMPI_Win_flush_all;
PMPI_Win_flush_local;
PMPI_Win_flush_local_all;
PMPI_Win_free;
PMPI_Win_free_keyval;
PMPI_Win_fromint;
PMPI_Win_get_attr;
PMPI_Win_get_errhandler;
PMPI_Win_get_group;
PMPI_Win_get_info;
PMPI_Win_get_name;
PMPI_Win_lock;
PMPI_Win_lock_all;
PMPI_Win_post;
PMPI_Win_set_attr;
PMPI_Win_set_errhandler;
PMPI_Win_set_info;
PMPI_Win_set_name;
PMPI_Win_shared_query;
PMPI_Win_shared_query_c;
PMPI_Win_start;
PMPI_Win_sync;
PMPI_Win_test;
PMPI_Win_toint;
PMPI_Win_unlock;
PMPI_Win_unlock_all;
PMPI_Win_wait;
PMPI_Wtick;
PMPI_Wtime; local: *; }; }
