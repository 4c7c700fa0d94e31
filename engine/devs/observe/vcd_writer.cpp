#include "devs/observe/vcd_writer.hpp"

#include <algorithm>
#include <bitset>
#include <cerrno>
#include <charconv>
#include <cmath>
#include <system_error>
#include <utility>

#include "devs/observe/variables.hpp"
#include "devs/text/number.hpp"

namespace devs {
namespace {

// As in a time's text.
constexpr int significant_digits = 15;

struct Signal {
    std::vector<std::string> path;
    std::string declaration;  // type, width and code
};

[[noreturn]] void fail_temporary_file() {
    throw std::system_error(errno, std::generic_category(), "cannot use a temporary file");
}

std::string signal_code(std::size_t number) {
    std::string code;
    do {
        code += static_cast<char>('a' + number % 26);
        number /= 26;
    } while (number > 0);
    return code;
}

// Viewers take square brackets for a range of bits.
std::vector<std::string> scope_path(const std::string& dotted) {
    std::vector<std::string> path{"model", ""};
    for (const char letter : dotted) {
        if (letter == '.') {
            path.emplace_back();
        } else {
            path.back() += letter == '[' ? '(' : letter == ']' ? ')' : letter;
        }
    }
    return path;
}

bool is_string(const Column& column) { return !is_scalar(column.kind) || !column.names.empty(); }
bool is_real(const Column& column) { return column.kind == Kind::real || column.kind == Kind::real32; }

const char* type_and_width(const Column& column) {
    if (is_string(column)) return "string 1 ";
    if (is_real(column)) return "real 64 ";
    return column.kind == Kind::boolean ? "wire 1 " : column.kind == Kind::natural ? "reg 64 " : "integer 64 ";
}

// A value ends at the first blank.
std::string escaped(std::string_view text) {
    std::string word;
    for (const unsigned char letter : text) {
        if (letter > ' ' && letter < 127 && letter != '\\') {
            word += static_cast<char>(letter);
        } else {
            word += '\\';
            for (const int shift : {6, 3, 0}) word += static_cast<char>('0' + (letter >> shift & 7));
        }
    }
    return word;
}

// The powers of ten of a time's first and last significant digits.
std::pair<int, int> digit_span(double time) {
    char text[longest_number]{};
    std::to_chars(text, text + sizeof text, std::abs(time), std::chars_format::scientific, significant_digits - 1);
    const std::string_view mantissa(text, significant_digits + 1);
    const int first = std::atoi(text + mantissa.size() + 1);
    return {first, first - std::max(static_cast<int>(mantissa.find_last_not_of('0')) - 1, 0)};
}

// One unit of a model's time counts as a second.
std::string timescale(int decimals) {
    constexpr const char* units[] = {" fs", " ps", " ns", " us", " ms", " s"};
    const auto above_femtosecond = static_cast<std::size_t>(std::clamp(15 - decimals, 0, 17));
    return '1' + std::string(above_femtosecond % 3, '0') + units[above_femtosecond / 3];
}

}  // namespace

VcdWriter::VcdWriter(const std::filesystem::path& path) : file_(path), waiting_(std::tmpfile(), std::fclose) {
    if (!waiting_) fail_temporary_file();
}

void VcdWriter::write(std::span<const char> rows) {
    reader_.read(rows, [this](const Row& row, std::string_view) { note_time(row.time); });
    if (std::fwrite(rows.data(), 1, rows.size(), waiting_.get()) != rows.size()) fail_temporary_file();
    piece_sizes_.push_back(rows.size());
}

void VcdWriter::note_time(double time) {
    if (std::exchange(last_time_, time) == time) return;
    origin_ = std::min(origin_, time);
    decimals_ = std::max(decimals_, -digit_span(time).second);
}

void VcdWriter::write_header() {
    const std::vector<Column>& columns = reader_.columns();
    std::vector<Signal> signals;
    std::string last_port;
    events_.resize(columns.size());
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const Column& column = columns[index];
        signals.push_back(
            {scope_path(join_path(column.model, column.variable)), type_and_width(column) + signal_code(index)});
        if (!column.is_message) continue;
        // Without an event, a message that equals the last would not be seen.
        const std::string port = join_path(column.model, column.variable.substr(0, column.variable.find('.', 2)));
        if (std::exchange(last_port, port) == port) continue;
        events_[index] = signal_code(columns.size() + index);
        signals.push_back({scope_path(port + "_message"), "event 1 " + events_[index]});
    }
    std::ranges::sort(signals, {}, &Signal::path);

    file_.write("$comment model time = " + time_text(origin_) + " + tick * 1e" + std::to_string(-decimals_) +
                " $end\n$timescale " + timescale(decimals_) + " $end\n");
    std::vector<std::string> open;
    for (const Signal& signal : signals) {
        const auto shared =
            std::mismatch(open.begin(), open.end(), signal.path.begin(), signal.path.end() - 1).first - open.begin();
        for (; std::ssize(open) > shared; open.pop_back()) file_.write("$upscope $end\n");
        while (open.size() + 1 < signal.path.size()) {
            file_.write("$scope module " + open.emplace_back(signal.path[open.size()]) + " $end\n");
        }
        file_.write("$var " + signal.declaration + ' ' + signal.path.back() + " $end\n");
    }
    for (; !open.empty(); open.pop_back()) file_.write("$upscope $end\n");
    file_.write("$enddefinitions $end\n");
}

void VcdWriter::write_time(double time) {
    const long long tick = std::llround((static_cast<long double>(time) - origin_) * ticks_per_unit_);
    if (tick > tick_) file_.write('#' + std::to_string(tick_ = tick) + '\n');
}

void VcdWriter::write_change(const Row& row, std::string_view text) {
    write_time(row.time);
    const Column& column = reader_.columns()[row.column];
    std::string line;
    if (is_string(column)) {
        line = 's' + escaped(column.kind == Kind::text ? text : scalar_text(column, row.bits)) + ' ';
    } else if (is_real(column)) {
        line = 'r' + scalar_text(column, row.bits) + ' ';
    } else if (column.kind == Kind::boolean) {
        line = row.bits != 0 ? "1" : "0";
    } else {
        const std::string digits = std::bitset<64>(row.bits).to_string();
        line = 'b' + digits.substr(std::min(digits.find('1'), digits.size() - 1)) + ' ';
    }
    line += signal_code(row.column) + '\n';
    if (!events_[row.column].empty()) line += '1' + events_[row.column] + '\n';
    file_.write(line);
}

void VcdWriter::close(double end_time) {
    if (std::isfinite(end_time) && end_time > last_time_) note_time(end_time);
    decimals_ = std::min(decimals_, significant_digits - 1 - digit_span(std::max(last_time_, -origin_)).first);
    // The finest timescale is a femtosecond. Only a run too short even for that keeps a tick that none can name.
    if (std::max(last_time_, -origin_) >= 1e-12) decimals_ = std::min(decimals_, 15);
    ticks_per_unit_ = std::pow(10.0L, decimals_);
    write_header();

    if (std::fseek(waiting_.get(), 0, SEEK_SET) != 0) fail_temporary_file();
    RowReader again;
    std::vector<char> piece;
    for (const std::size_t size : piece_sizes_) {
        piece.resize(size);
        if (std::fread(piece.data(), 1, size, waiting_.get()) != size) fail_temporary_file();
        again.read(piece, [this](const Row& row, std::string_view text) { write_change(row, text); });
    }
    write_time(last_time_);
    file_.close();
}

}  // namespace devs
