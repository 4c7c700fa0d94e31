#include <mpi.h>

#include <QEventLoop>
#include <QFile>
#include <QPointer>
#include <QTemporaryDir>
#include <QTimer>
#include <iostream>

#include "app/cli/sweep/cluster.hpp"
#include "app/sweep/local_runner.hpp"
#include "codegen/file/whole_file.hpp"

namespace studio {
namespace {

enum Tag { enlistment_tag, batch_tag, result_tag, dismissal_tag };

struct Enlistment {
    SweepRequest request;
    std::string plugin_bytes;
    std::string preload;
    int jobs = 1;
};

template <class Payload>
struct ForJob {
    int job = 0;
    Payload payload;
};

class RemoteRunner : public Runner {
public:
    explicit RemoteRunner(std::function<void(const Batch&)> send) : send_(std::move(send)) {}
    void run(const Batch& batch) override { send_(batch); }

private:
    std::function<void(const Batch&)> send_;
};

}  // namespace

// Messages between ranks, from the event loop. It polls, since a blocking MPI call would spin on the core that the
// rank's worker needs.
class Cluster::Post : public QObject {
public:
    using Handler = std::function<void(int sender, std::string_view payload)>;

    Post() {
        MPI_Init(nullptr, nullptr);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        connect(&timer_, &QTimer::timeout, this, &Post::poll);
        timer_.start(1);
    }

    ~Post() override {
        for (Letter& letter : outbox_) MPI_Wait(&letter.request, MPI_STATUS_IGNORE);
        MPI_Finalize();
    }

    void send(int receiver, Tag tag, std::shared_ptr<const std::string> payload) {
        Letter& letter = outbox_.emplace_back(Letter{std::move(payload)});
        MPI_Isend(letter.payload->data(), static_cast<int>(letter.payload->size()), MPI_BYTE, receiver, tag,
                  MPI_COMM_WORLD, &letter.request);
    }
    void send(int receiver, Tag tag, std::string payload = {}) {
        send(receiver, tag, std::make_shared<const std::string>(std::move(payload)));
    }

    void wait_for_dismissals(int count) {
        QEventLoop loop;
        handlers[dismissal_tag] = [&](int /*sender*/, std::string_view /*payload*/) {
            if (--count == 0) loop.quit();
        };
        if (count > 0) loop.exec();
        handlers.clear();
    }

    int rank = 0;
    int size = 1;
    std::map<int, Handler> handlers;  // by tag; a message without one is dropped

private:
    struct Letter {
        std::shared_ptr<const std::string> payload;
        MPI_Request request = MPI_REQUEST_NULL;
    };

    void poll() {
        // Not until none is left: the leader's own workers need the event loop too.
        for (int turn = 0, has_come = 1; turn < 4096; ++turn) {
            MPI_Status status;
            MPI_Iprobe(MPI_ANY_SOURCE, MPI_ANY_TAG, MPI_COMM_WORLD, &has_come, &status);
            if (has_come == 0) break;
            int length = 0;
            MPI_Get_count(&status, MPI_BYTE, &length);
            std::string payload(static_cast<std::size_t>(length), '\0');
            MPI_Recv(payload.data(), length, MPI_BYTE, status.MPI_SOURCE, status.MPI_TAG, MPI_COMM_WORLD,
                     MPI_STATUS_IGNORE);
            if (const auto handler = handlers.find(status.MPI_TAG); handler != handlers.end())
                handler->second(status.MPI_SOURCE, payload);
        }
        outbox_.remove_if([](Letter& letter) {
            int is_sent = 0;
            MPI_Test(&letter.request, &is_sent, MPI_STATUS_IGNORE);
            return is_sent != 0;
        });
    }

    QTimer timer_;
    std::list<Letter> outbox_;
};

Cluster::Cluster() : post_(std::make_unique<Post>()) {}

// Each rank confirms last of all, so that no message is left on its way.
Cluster::~Cluster() {
    if (!leads()) return;
    post_->handlers.clear();
    for (int rank = 1; rank < post_->size; ++rank) post_->send(rank, dismissal_tag);
    post_->wait_for_dismissals(post_->size - 1);
}

bool Cluster::leads() const { return post_->rank == 0; }

Runners Cluster::enlist(const Plugin& plugin, const SweepRequest& request, int jobs) {
    QFile file(plugin.path);
    if (!file.open(QIODevice::ReadOnly)) throw std::runtime_error("cannot read " + plugin.path.string());
    const auto enlistment = std::make_shared<const std::string>(
        encode(Enlistment{request, file.readAll().toStdString(), plugin.preload.string(), jobs}));
    Runners runners;
    std::vector<QPointer<Runner>> alive;
    for (int rank = 1; rank < post_->size; ++rank) {
        post_->send(rank, enlistment_tag, enlistment);
        for (int job = 0; job < jobs; ++job) {
            runners.push_back(std::make_unique<RemoteRunner>([this, rank, job](const Batch& batch) {
                post_->send(rank, batch_tag, encode(ForJob<Batch>{job, batch}));
            }));
            alive.emplace_back(runners.back().get());
        }
    }
    post_->handlers[result_tag] = [alive, jobs](int sender, std::string_view payload) {
        const auto [job, result] = decode<ForJob<RunResult>>(payload);
        if (Runner* runner = alive.at((sender - 1) * jobs + job)) emit runner->answered(result);
    };
    return runners;
}

void Cluster::follow() {
    const QTemporaryDir folder;
    Runners runners;
    post_->handlers[enlistment_tag] = [&](int /*sender*/, std::string_view payload) {
        const auto enlistment = decode<Enlistment>(payload);
        const QString path = folder.filePath("model.so");
        try {
            write_whole_file(path,
                             [&](QIODevice& file) { file.write(QByteArray::fromStdString(enlistment.plugin_bytes)); });
        } catch (const std::runtime_error& problem) {
            std::cerr << "devs: rank " << post_->rank << " has no room for the compiled model: " << problem.what()
                      << '\n';
            MPI_Abort(MPI_COMM_WORLD, 2);
        }
        for (int job = 0; job < enlistment.jobs; ++job) {
            const Runner* runner = runners
                                       .emplace_back(std::make_unique<LocalRunner>(
                                           Plugin{path.toStdString(), enlistment.preload}, enlistment.request))
                                       .get();
            QObject::connect(runner, &Runner::printed, [](const QByteArray& text) { std::cerr << text.toStdString(); });
            QObject::connect(runner, &Runner::answered, [this, job](const RunResult& result) {
                post_->send(0, result_tag, encode(ForJob<RunResult>{job, result}));
            });
        }
    };
    post_->handlers[batch_tag] = [&](int /*sender*/, std::string_view payload) {
        const auto [job, batch] = decode<ForJob<Batch>>(payload);
        runners.at(job)->run(batch);
    };
    post_->wait_for_dismissals(1);
    runners.clear();
    post_->send(0, dismissal_tag);
}

}  // namespace studio
