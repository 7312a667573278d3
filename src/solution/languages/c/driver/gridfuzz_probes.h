/* What an instrumented copy of a C or C++ solution calls. The report is described in
 * judge/guided/report.rs. The functions are in gridfuzz_reports.h, which a C solution does not see. */

#ifndef GRIDFUZZ_PROBES_H
#define GRIDFUZZ_PROBES_H

int gridfuzz_step(int slot);
int gridfuzz_within(int first, int last);
int gridfuzz_compare_numbers(int slot, double left, double right);
int gridfuzz_cell_numbers(int site, int row, int col, int value);

#ifdef __cplusplus
#include <type_traits>

template <class Left, class Right>
bool gridfuzz_compare(int slot, const Left &left, const Right &right) {
    if constexpr (std::is_integral_v<Left> && std::is_integral_v<Right>) gridfuzz_compare_numbers(slot, left, right);
    return true;
}

template <class Value>
int gridfuzz_number(const Value &value) {
    if constexpr (std::is_convertible_v<Value, int>) return value;
    return -1;
}
#else
#define gridfuzz_compare(slot, left, right) gridfuzz_compare_numbers(slot, (long)(left), (long)(right))
#define gridfuzz_number(value) ((int)(long)(value))
#endif

#define gridfuzz_cell(site, row, col, value) \
    gridfuzz_cell_numbers(site, gridfuzz_number(row), gridfuzz_number(col), gridfuzz_number(value))

#endif
