#include "tests/outside/gguf_writer.h"

#include "core/files/file_io.h"
#include "tests/support/sandbox.h"

#include <QtEndian>

namespace gccai::test {
namespace {

enum class ValueType : quint32 { Unsigned = 4, Signed = 5, Float = 6, Bool = 7, Text, Array };
enum class TensorType : quint32 { Float32 = 0, BrainFloat16 = 30 };
enum class TokenType : qint32 { Normal = 1, Control = 3 };

constexpr qsizetype tensorAlignment = 32;

template <typename Number>
QByteArray raw(Number number) {
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

QByteArray sized(const std::string& text) {
    return raw<quint64>(text.size()) + QByteArray::fromStdString(text);
}

void alignEnd(QByteArray& bytes) {
    bytes.append(-bytes.size() & (tensorAlignment - 1), '\0');
}

QByteArray arrayOf(ValueType type, const QByteArrayList& items) {
    return raw(ValueType::Array) + raw(type) + raw<quint64>(items.size()) + items.join();
}

QMap<std::string, QByteArray> describeModel(const Json& config, const Json& tokenizer,
                                            const Json& chat) {
    const auto text = [](const std::string& value) { return raw(ValueType::Text) + sized(value); };
    const auto count = [&config](const char* key) {
        return raw(ValueType::Unsigned) + raw(config.at(key).get<quint32>());
    };
    const auto real = [&config](const char* key) {
        return raw(ValueType::Float) + raw(config.at(key).get<float>());
    };
    const Json& vocabulary = tokenizer.at("model").at("vocab");
    QByteArrayList tokens(std::ssize(vocabulary));
    for (const auto& entry : vocabulary.items()) {
        tokens[entry.value().get<int>()] = sized(entry.key());
    }
    QByteArrayList types(tokens.size(), raw(TokenType::Normal));
    for (const Json& added : tokenizer.at("added_tokens")) {
        types[added.at("id").get<int>()] = raw(TokenType::Control);
    }
    QByteArrayList merges;
    for (const Json& merge : tokenizer.at("model").at("merges")) {
        merges << sized(merge.get<std::string>());
    }
    return {{"general.architecture", text("llama")},
            {"llama.context_length", count("max_position_embeddings")},
            {"llama.embedding_length", count("hidden_size")},
            {"llama.block_count", count("num_hidden_layers")},
            {"llama.feed_forward_length", count("intermediate_size")},
            {"llama.attention.head_count", count("num_attention_heads")},
            {"llama.attention.head_count_kv", count("num_key_value_heads")},
            {"llama.attention.layer_norm_rms_epsilon", real("rms_norm_eps")},
            {"llama.rope.freq_base", real("rope_theta")},
            {"tokenizer.ggml.model", text("gpt2")},
            {"tokenizer.ggml.pre", text("smollm")},
            {"tokenizer.ggml.tokens", arrayOf(ValueType::Text, tokens)},
            {"tokenizer.ggml.token_type", arrayOf(ValueType::Signed, types)},
            {"tokenizer.ggml.merges", arrayOf(ValueType::Text, merges)},
            {"tokenizer.ggml.bos_token_id", count("bos_token_id")},
            {"tokenizer.ggml.eos_token_id", count("eos_token_id")},
            {"tokenizer.ggml.add_bos_token", raw(ValueType::Bool) + raw(false)},
            {"tokenizer.chat_template", text(chat.at("chat_template"))}};
}

QString tensorNameInGguf(QString name) {
    static const QList<std::pair<QString, QString>> renames{
        {"model.embed_tokens", "token_embd"},
        {"model.norm", "output_norm"},
        {"model.layers", "blk"},
        {"input_layernorm", "attn_norm"},
        {"self_attn.q_proj", "attn_q"},
        {"self_attn.k_proj", "attn_k"},
        {"self_attn.v_proj", "attn_v"},
        {"self_attn.o_proj", "attn_output"},
        {"mlp.gate_proj", "ffn_gate"},
        {"mlp.up_proj", "ffn_up"},
        {"mlp.down_proj", "ffn_down"},
        {"post_attention_layernorm", "ffn_norm"}};
    for (const auto& [from, to] : renames) {
        name.replace(from, to);
    }
    return name;
}

/// The published weights rotate a head's first half against its second; llama.cpp, neighbours.
QByteArray withHalvesInterleaved(const QByteArray& matrix, qsizetype rows, qsizetype headRows) {
    const qsizetype rowSize = matrix.size() / rows;
    QByteArray result;
    for (qsizetype row = 0; row < rows; ++row) {
        const qsizetype inHead = row % headRows;
        const qsizetype from = row - inHead + inHead / 2 + (inHead % 2) * (headRows / 2);
        result += matrix.mid(from * rowSize, rowSize);
    }
    return result;
}

QByteArray widenedToFloat32(const QByteArray& halves) {
    QByteArray result;
    for (qsizetype place = 0; place < halves.size(); place += 2) {
        result += QByteArray(2, '\0') + halves.mid(place, 2);
    }
    return result;
}

} // namespace

QByteArray ggufOfSmolLm(const QDir& folder) {
    const auto read = [&folder](const char* name) {
        return require(readFile(folder.filePath(name), 4096 * mebibyte));
    };
    const Json config = require(parseJson(read("config.json")));
    const QMap<std::string, QByteArray> facts =
        describeModel(config, require(parseJson(read("tokenizer.json"))),
                      require(parseJson(read("tokenizer_config.json"))));
    const int headRows =
        config.at("hidden_size").get<int>() / config.at("num_attention_heads").get<int>();

    const QByteArray weights = read("model.safetensors");
    const auto headerSize = qFromLittleEndian<qint64>(weights.constData());
    Json tensors = require(parseJson(weights.mid(8, headerSize)));
    tensors.erase("__metadata__");

    QByteArray head =
        "GGUF" + raw<quint32>(3) + raw<quint64>(tensors.size()) + raw<quint64>(facts.size());
    for (auto fact = facts.begin(); fact != facts.end(); ++fact) {
        head += sized(fact.key()) + *fact;
    }
    QByteArray data;
    for (const auto& tensor : tensors.items()) {
        const QString name = tensorNameInGguf(QString::fromStdString(tensor.key()));
        const auto shape = tensor.value().at("shape").get<std::vector<qint64>>();
        const auto span = tensor.value().at("data_offsets").get<std::array<qint64, 2>>();
        QByteArray values = weights.mid(8 + headerSize + span[0], span[1] - span[0]);
        if (name.contains("attn_q") || name.contains("attn_k")) {
            values = withHalvesInterleaved(values, shape[0], headRows);
        }
        const bool isVector = shape.size() == 1;
        head += sized(name.toStdString()) + raw<quint32>(shape.size());
        head += isVector ? raw(shape[0]) : raw(shape[1]) + raw(shape[0]);
        head += raw(isVector ? TensorType::Float32 : TensorType::BrainFloat16);
        head += raw<quint64>(data.size());
        data += isVector ? widenedToFloat32(values) : values;
        alignEnd(data);
    }
    alignEnd(head);
    return head + data;
}

} // namespace gccai::test
