# make install PREFIX=DIR   builds Tutti and installs it; PROFILE=dev builds faster and runs slower
# make wheel                packs the same for pip, in target/wheels
# make test | lint | crates | aarch64 | bench | soak | conformance | quick-conformance
# ARGS goes to the benchmark, or chooses a part of `conformance`, as in ARGS="mpich rma"

PREFIX ?= /usr/local
PROFILE ?= release
CARGO ?= cargo
FORTRAN ?= gfortran
TARGET := $(or $(CARGO_TARGET_DIR),target)
BUILT := $(TARGET)/$(if $(filter dev,$(PROFILE)),debug,$(PROFILE))
GENERATED := $(BUILT)/generated
# A whole prefix, which `install` copies. The tests and the benchmarks use it where it is.
STAGE := $(BUILT)/prefix
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
WRAPPERS := mpicxx mpic++ mpicc_abi mpicxx_abi mpifort mpif90 mpif77
MODELS = $(CARGO) test -p tutti-transports -p tutti-actors --features loom --lib model
ORDEAL = tests/ordeal/ordeal --mpicc $(abspath $(STAGE))/bin/mpicc --mpiexec $(abspath $(STAGE))/bin/mpiexec
CONFORMANCE = tests/conformance/run --prefix $(STAGE)
VERBS = --profile $(PROFILE) --manifest-path transports/verbs/Cargo.toml --target-dir $(TARGET)/verbs
VERBS_PACKAGES := libibverbs-dev libnl-3-dev libnl-route-3-dev libclang-dev cmake pkg-config
CAN_BUILD_VERBS := $(shell { pkg-config --atleast-version=1.12.35 libibverbs && pkg-config --exists libnl-route-3.0 \
	&& command -v cmake && { [ -n "$$LIBCLANG_PATH" ] || /sbin/ldconfig -p | grep -q 'libclang[-.][0-9s]'; }; } 2>/dev/null \
	>/dev/null && echo yes)

.PHONY: all verbs stage install wheel crates aarch64 clean test soak bench lint conformance quick-conformance
.DELETE_ON_ERROR:

# Cargo knows what is stale among the crates. A second make then sees the dates of what it wrote.
all:
	$(CARGO) build --profile $(PROFILE) -p tutti-c -p tutti-fortran -p tutti-launcher -p tutti-table
	@$(BUILT)/tutti-table $(GENERATED)
	@mkdir -p $(addprefix $(STAGE)/,bin include/abi lib/pkgconfig)
	@$(MAKE) --no-print-directory --silent stage

# The plug-in for RDMA, where the machine has what builds it.
verbs:
ifdef CAN_BUILD_VERBS
	$(CARGO) build $(VERBS)
	install -D $(TARGET)/verbs/$(notdir $(BUILT))/libtutti_verbs.so $(STAGE)/lib/libtutti-verbs.so
else
	@echo "InfiniBand and RoCE are left out. These packages would enable them: $(VERBS_PACKAGES)"
endif

install: all verbs
	mkdir -p "$(DESTDIR)$(PREFIX)"
	cp -RP --remove-destination $(STAGE)/. "$(DESTDIR)$(PREFIX)"
	@$(if $(MODULES),,echo "$(FORTRAN) was not found, so the mpi and mpi_f08 modules are left out; mpif.h is there")

wheel: all verbs
	packaging/wheel $(STAGE) $(TARGET)/wheels

# A packed crate has no profile of ours; with the same one, the built dependencies serve again.
crates:
	CARGO_PROFILE_DEV_DEBUG=false $(CARGO) package --allow-dirty --workspace $(addprefix --exclude tutti-,c fortran examples tests)

aarch64:
	tests/aarch64

clean:
	$(CARGO) clean

test: all verbs
	TEST_PREFIX=$(abspath $(STAGE)) $(CARGO) test --workspace --features tutti-mpi/ndarray --no-fail-fast
	$(MODELS)
	$(ORDEAL)
	TUTTI_TRANSPORTS=tcp $(ORDEAL)

soak: all verbs
	SEEDS=0..100000 $(CARGO) test --release -p tutti-actors --lib random_programs
	LOOM_MAX_PREEMPTIONS=4 $(MODELS) --release
	MESSAGES=100000000 TEST_PREFIX=$(abspath $(STAGE)) $(CARGO) test -p tutti-tests a_long_ping_pong
	$(ORDEAL) --scale 20
	$(ORDEAL) --only churn --scale 1000
	$(ORDEAL) --only wide --scale 200
	TUTTI_TRANSPORTS=tcp $(ORDEAL) --only wide --scale 1000
	SOAK=1 TEST_PREFIX=$(abspath $(STAGE)) $(CARGO) test -p tutti-tests rdma -- --nocapture

conformance: all
ifdef ARGS
	$(CONFORMANCE) $(ARGS)
else
	$(CONFORMANCE) mpi4py
	TUTTI_TRANSPORTS=tcp $(CONFORMANCE) mpi4py --abi mpich --ranks 3
	$(CONFORMANCE) mpich
	$(CONFORMANCE) programs
endif

# What CI has time for.
quick-conformance: all
	$(CONFORMANCE) mpi4py --abi mpich --ranks 3
	$(CONFORMANCE) mpi4py --abi standard --ranks 2
	$(CONFORMANCE) mpich --no-dtp attr errhan group info mpi_t part session topo f77/attr f77/pt2pt f08/subarray

bench: all
	benches/yardstick/yardstick --prefix $(STAGE) $(ARGS)

# Scripts have no extensions, so their first lines tell the languages apart.
scripts = $(shell git ls-files | xargs awk 'FNR == 1 && /^\#!.*$(1)/ { print FILENAME } { nextfile }')
LINTERS := .cache/linters/bin

$(LINTERS)/ruff:
	python3 -m venv .cache/linters
	$(LINTERS)/pip install --quiet ruff mypy

lint: $(LINTERS)/ruff
	$(CARGO) fmt --all --check
	$(CARGO) clippy --workspace --features tutti-mpi/ndarray --all-targets -- -D warnings
	$(CARGO) fmt --manifest-path transports/verbs/Cargo.toml --check
	$(if $(CAN_BUILD_VERBS),$(CARGO) clippy $(VERBS) -- -D warnings)
	shellcheck --external-sources --source-path=SCRIPTDIR $(call scripts,sh$$)
	$(LINTERS)/ruff check --cache-dir .cache/ruff . $(call scripts,python)
	$(LINTERS)/mypy --strict --scripts-are-modules --cache-dir .cache/mypy $(filter-out tests/%,$(call scripts,python))

stage: $(addprefix $(STAGE)/,bin/mpiexec bin/mpicc include/mpi.h include/abi/mpi.h \
	lib/libtutti-redirect.so lib/tutti-redirect.supp lib/libmpi.so.12 lib/libmpi_abi.so.1 lib/pkgconfig/mpi.pc lib/pkgconfig/mpi_abi.pc \
	include/mpif.h lib/libmpifort.so.12 lib/pkgconfig/mpi-fort.pc \
	share/man/man1/mpiexec.1 share/bash-completion/completions/mpiexec share/zsh/site-functions/_mpiexec \
	share/fish/vendor_completions.d/mpiexec.fish)

$(STAGE)/bin/mpiexec: $(BUILT)/mpiexec
	install $< $@
	ln -sf mpiexec $(@D)/mpirun

$(STAGE)/share/man/man1/mpiexec.1: $(BUILT)/mpiexec
	mkdir -p $(@D)
	$< --man-page > $@

# The folder is named after the shell.
$(STAGE)/share/%: $(BUILT)/mpiexec
	mkdir -p $(@D)
	$< --completions $(firstword $(subst /, ,$(subst -, ,$*))) > $@

$(STAGE)/bin/mpicc: $(BUILT)/mpicc
	install $< $@
	for name in $(WRAPPERS); do ln -sf mpicc $(@D)/$$name; done

# Every segment is one more mapping in each process of a job.
$(STAGE)/lib/libtutti-redirect.so: launcher/redirect/redirect.c
	$(CC) -O2 -Wall -Werror -shared -fPIC -nostdlib -ffreestanding -fno-stack-protector \
		-Wl,-z,defs,-z,noseparate-code,-z,norelro -o $@ $<

$(STAGE)/lib/tutti-redirect.supp: launcher/redirect/valgrind.supp
	cp $< $@

$(STAGE)/include/mpi.h: $(GENERATED)/mpich.h
	cp $< $@

$(STAGE)/include/abi/mpi.h: $(GENERATED)/standard.h
	cp $< $@

# Never -Bsymbolic: it would split Fortran's common blocks from the program's. The library stays loaded
# (nodelete) because a thread of ours may be running in it.
# Never -static-libgcc: a C++ exception from an error handler must meet the same unwinder in our frames.
LINK = $(CC) -shared $(LDFLAGS) -o $@ -Wl,-soname,$(@F),--gc-sections,--as-needed,--strip-debug,-z,defs,-z,nodelete

$(STAGE)/lib/libmpi.so.12: $(GENERATED)/mpich.ld $(BUILT)/libtutti_c.a
	$(LINK) $^ -pthread -ldl -lm
	for name in libmpi.so libmpich.so libmpich.so.12; do ln -sf $(@F) $(@D)/$$name; done

$(STAGE)/lib/libmpi_abi.so.1: $(GENERATED)/standard.ld $(BUILT)/libtutti_c.a
	$(LINK) $^ -pthread -ldl -lm
	ln -sf $(@F) $(@D)/libmpi_abi.so

$(STAGE)/include/mpif.h: $(GENERATED)/mpif.h
	cp $< $@

# The modules declare and do not define, so their object holds only constants and descriptions of types.
MODULES := $(if $(shell command -v $(FORTRAN)),$(GENERATED)/modules.o)

$(GENERATED)/modules.o: $(GENERATED)/modules.f90
	$(FORTRAN) -c -fPIC -ffree-line-length-none -J $(STAGE)/include -o $@ $<

$(STAGE)/lib/libmpifort.so.12: $(GENERATED)/fortran.ld $(MODULES) $(BUILT)/libtutti_fortran.a | $(STAGE)/lib/libmpi.so.12
	$(LINK),-rpath,'$$ORIGIN' $^ $| -pthread -ldl
	for name in libmpifort.so libmpichfort.so libmpichfort.so.12; do ln -sf $(@F) $(@D)/$$name; done

PKG_CONFIG_FILE = sed 's|@VERSION@|$(VERSION)|; s|@ABI@|$(1)|; s|@INCLUDE@|$(2)|; s|@LIBS@|$(3)|' $< > $@

$(STAGE)/lib/pkgconfig/mpi.pc: api/c/mpi.pc.in Cargo.toml
	$(call PKG_CONFIG_FILE,MPICH,include,-lmpi)
	for name in tutti mpi-c mpi-cxx; do ln -sf $(@F) $(@D)/$$name.pc; done

$(STAGE)/lib/pkgconfig/mpi_abi.pc: api/c/mpi.pc.in Cargo.toml
	$(call PKG_CONFIG_FILE,standard,include/abi,-lmpi_abi)

$(STAGE)/lib/pkgconfig/mpi-fort.pc: api/c/mpi.pc.in Cargo.toml
	$(call PKG_CONFIG_FILE,MPICH,include,-lmpifort -lmpi)
